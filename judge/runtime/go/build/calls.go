package main

// Writes the node types and the main that a pasted function or design class needs.

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"sort"
	"strings"
)

type nodeType struct {
	Name, Noun string
	Links      []string
	Fields     []struct{ Name, Holds string } // In place of Links, if it travels as a table.
	HasMethods bool                           `json:"has_methods"`
}

// A valueType is its base, which is a name or a nodeType, and the number of lists around that.
type valueType [2]json.RawMessage

type method struct {
	Parameters []valueType
	Result     valueType
}

// The signature is described in docs/drivers.md.
type signature struct {
	Class   string
	Design  bool
	Names   []string
	InPlace *int `json:"in_place"`
	Nodes   []nodeType
	Methods map[string]method
}

// A function is one that the solution declares.
type function struct {
	*ast.FuncDecl
	in *source
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func (node nodeType) fields() (names []string) {
	for _, link := range node.Links {
		names = append(names, capitalized(link))
	}
	return names
}

func (value valueType) code() string {
	var node nodeType
	if json.Unmarshal(value[0], &node) != nil {
		return fmt.Sprintf("__judge.Type{Base: %s, Depth: %s}", value[0], value[1])
	}
	if node.Fields != nil {
		return fmt.Sprintf("__judge.Type{Base: %q, Depth: %s, Fields: %#v}", node.Noun, value[1],
			node.tableFields())
	}
	return fmt.Sprintf("__judge.Type{Base: %q, Depth: %s, Links: %#v}", node.Noun, value[1],
		node.fields())
}

// typeName is "T" for T and for *T.
func typeName(fields *ast.FieldList) string {
	if fields.NumFields() == 0 {
		return ""
	}
	named := fields.List[0].Type
	if pointer, ok := named.(*ast.StarExpr); ok {
		named = pointer.X
	}
	if name, ok := named.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

// find returns the function with the first of the names that is declared, or else reports that.
func find(sources []*source, receiver string, names ...string) function {
	for _, name := range names {
		for _, one := range sources {
			for _, declaration := range one.syntax.Decls {
				found, ok := declaration.(*ast.FuncDecl)
				if ok && found.Name.Name == name && typeName(found.Recv) == receiver {
					return function{found, one}
				}
			}
		}
	}
	if receiver != "" {
		receiver = "(*" + receiver + ") "
	}
	check(fmt.Errorf("%s:1: there is no func %s%s", sources[0].file, receiver, names[0]))
	return function{}
}

func (own function) refuse(complaint string) {
	line := own.in.positions.Position(own.Pos()).Line
	check(fmt.Errorf("%s:%d: %s %s", own.in.file, line, own.Name.Name, complaint))
}

// describe is the code of a driver.Method.
func describe(name string, wanted method, own function) string {
	if count := len(wanted.Parameters); own.Type.Params.NumFields() != count {
		own.refuse(fmt.Sprintf("has the wrong number of parameters; the problem has %d", count))
	}
	if string(wanted.Result[0]) != `"void"` && own.Type.Results.NumFields() != 1 {
		own.refuse("has to return one value")
	}
	callable := own.Name.Name
	if own.Recv != nil {
		callable = fmt.Sprintf("(*%s).%s", typeName(own.Recv), callable)
	}
	var parameters []string
	for _, parameter := range wanted.Parameters {
		parameters = append(parameters, parameter.code())
	}
	return fmt.Sprintf("__judge.Method{Name: %q, Function: %s, Parameters: []__judge.Type{%s}, "+
		"Result: %s}", name, callable, strings.Join(parameters, ", "), wanted.Result.code())
}

func serveFunction(wanted signature, sources []*source) string {
	name := wanted.Names[0]
	inPlace := "__judge.NotInPlace"
	if wanted.InPlace != nil {
		inPlace = fmt.Sprint(*wanted.InPlace)
	}
	own := find(sources, "", append(wanted.Names, capitalized(name))...)
	return fmt.Sprintf("ServeFunction(%s, %s)", inPlace, describe(name, wanted.Methods[name], own))
}

func serveDesign(wanted signature, sources []*source) string {
	constructor := find(sources, "", "Constructor", "New"+wanted.Class)
	class := typeName(constructor.Type.Results)
	if class == "" {
		constructor.refuse("has to return a " + wanted.Class)
	}
	var names []string
	for name := range wanted.Methods {
		names = append(names, name)
	}
	sort.Strings(names)
	described := []string{describe(wanted.Class, wanted.Methods[wanted.Class], constructor)}
	for _, name := range names {
		if name != wanted.Class {
			own := find(sources, class, capitalized(name), name)
			described = append(described, describe(name, wanted.Methods[name], own))
		}
	}
	return fmt.Sprintf("ServeDesign(%s)", strings.Join(described, ",\n"))
}

func generateCalls(signatureJSON string, sources []*source) string {
	for _, one := range sources {
		if one.isBroken {
			return ""
		}
	}
	var wanted signature
	check(json.Unmarshal([]byte(signatureJSON), &wanted))
	code := "import __judge \"judge/driver\"\n"
	for _, node := range wanted.Nodes {
		if declared(sources, node.Name) == nil {
			code += fmt.Sprintf("type %s struct { Val int; %s *%[1]s }\n", node.Name,
				strings.Join(node.fields(), ", "))
		}
	}
	serve := serveFunction
	if wanted.Design {
		serve = serveDesign
	}
	return code + fmt.Sprintf("func main() { __judge.%s }\n", serve(wanted, sources))
}
