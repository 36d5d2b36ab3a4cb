package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"strings"
	"unicode/utf8"
)

// What a pasted function lacks. The directive gives the text after it its old line and column.
const packageClause = "package main;/*line :1:1*/"

// A source is one of the user's files.
type source struct {
	file      string
	text      string // With a package clause.
	positions *token.FileSet
	syntax    *ast.File
	isBroken  bool // It has a syntax error, which the compiler will report.
	imported  []string
}

func parse(file string) *source {
	// Go takes only UTF-8, but other bytes are mostly in comments, where they do not matter.
	text := strings.ToValidUTF8(readText(file), string(utf8.RuneError))
	writeText(file, text)
	one := &source{file: file, text: text, positions: token.NewFileSet()}
	if _, err := parser.ParseFile(one.positions, file, text, parser.PackageClauseOnly); err != nil {
		one.text = packageClause + one.text
	}
	syntax, err := parser.ParseFile(one.positions, file, one.text, 0)
	one.syntax, one.isBroken = syntax, err != nil
	for _, spec := range syntax.Imports {
		imported, err := strconv.Unquote(spec.Path.Value)
		if err != nil {
			continue
		}
		if strings.Contains(imported, ".") { // As in the name of a host.
			check(fmt.Errorf("%s:%d: %s is not in the standard library, and there are no modules",
				file, one.positions.Position(spec.Pos()).Line, imported))
		}
		one.imported = append(one.imported, imported)
	}
	return one
}

func (one *source) offset(position token.Pos) int { return one.positions.Position(position).Offset }

// declared finds what the package declares under a name, or returns nil.
func declared(sources []*source, name string) *ast.Object {
	for _, one := range sources {
		if found := one.syntax.Scope.Lookup(name); found != nil {
			return found
		}
	}
	return nil
}

// missingImports lists those of the implicit packages that the file uses and does not import.
func (one *source) missingImports(implicit []string, sources []*source) (missing []string) {
	used := map[string]bool{}
	ast.Inspect(one.syntax, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && name.Obj == nil {
				used[name.Name] = declared(sources, name.Name) == nil
			}
		}
		return true
	})
	for _, spec := range one.syntax.Imports {
		name := path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, "\"`"), "/v2"))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		used[name] = false
	}
	for _, candidate := range implicit {
		if used[path.Base(candidate)] {
			missing = append(missing, candidate)
		}
	}
	return missing
}

// complete rewrites the file as part of package main, with the imports that it takes for granted
// and without a main of its own. All of its text keeps its line and column.
func (one *source) complete(implicit []string, sources []*source) {
	text := one.text
	if main := one.syntax.Scope.Lookup("main"); main != nil && main.Kind == ast.Fun {
		at := one.offset(main.Pos())
		text = text[:at] + "_   " + text[at+len("main"):]
	}
	imports := ""
	for _, missing := range one.missingImports(implicit, sources) {
		imports += fmt.Sprintf(";import %q", missing)
	}
	name := one.syntax.Name
	after := one.positions.Position(name.End())
	writeText(one.file, fmt.Sprintf("%smain%s/*line :%d:%d*/%s", text[:one.offset(name.Pos())],
		imports, after.Line, after.Column, text[after.Offset:]))
}
