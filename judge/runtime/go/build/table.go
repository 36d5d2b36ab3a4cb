package main

// Writes the type of the nodes that travel as a table.

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
)

func (node nodeType) tableFields() (names []string) {
	for _, field := range node.Fields {
		names = append(names, capitalized(field.Name))
	}
	return names
}

// generateTableType reads the methods of a type that has any from siteFolder.
func generateTableType(signatureJSON, siteFolder string, sources []*source) string {
	var wanted struct {
		Table *nodeType
		Nodes []nodeType
	}
	check(json.Unmarshal([]byte(signatureJSON), &wanted))
	node := wanted.Table
	if node == nil || declared(sources, node.Name) != nil {
		return ""
	}
	for _, usual := range wanted.Nodes {
		if usual.Name == node.Name {
			return ""
		}
	}
	types := map[string]string{"integer": "int", "bool": "bool", "link": "*" + node.Name,
		"links": "[]*" + node.Name, "integers": "[]int"}
	members := node.tableFields()
	for i, field := range node.Fields {
		members[i] += " " + types[field.Holds]
	}
	code := fmt.Sprintf("type %s struct { %s }\n", node.Name, strings.Join(members, "; "))
	if node.HasMethods {
		code += readText(filepath.Join(siteFolder, node.Name+".go.in"))
	}
	return code
}
