// Build makes ./program of a solution, with Go's compiler and linker alone. The go command would
// first spend longer on checking its cache than those two take.
//
// Usage: build GO SOURCES SUPPORT SIGNATURE FILE...
//
// SOURCES is the folder of go.sh, and SUPPORT the one that it has prepared. SIGNATURE is empty for
// a program with its own main.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	generatedFile = "./.judge.go"
	archive       = "./.program.a"
)

type toolchain struct{ goCommand, sources, support string }

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func readText(file string) string {
	text, err := os.ReadFile(file)
	check(err)
	return string(text)
}

func writeText(file, text string) { check(os.WriteFile(file, []byte(text), 0o666)) }

// run exits if the command fails.
func run(program string, arguments ...string) {
	command := exec.Command(program, arguments...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	// Each tool runs for a fraction of a second, and collecting garbage would be much of that.
	command.Env = append(os.Environ(), "GOGC=400")
	err := command.Run()
	if command.ProcessState != nil && command.ProcessState.ExitCode() > 0 {
		os.Exit(1) // It has said why.
	}
	check(err)
}

// importConfiguration returns the file that tells where the imported packages are.
func (tools toolchain) importConfiguration(imported []string) string {
	prepared := filepath.Join(tools.support, "importcfg")
	known := readText(prepared)
	var missing []string
	for _, path := range imported {
		if path != "unsafe" && !strings.Contains(known, " "+path+"=") {
			missing = append(missing, path)
		}
	}
	if missing == nil {
		return prepared
	}
	script := filepath.Join(tools.sources, "go.sh")
	run("/bin/bash", append([]string{script, tools.goCommand, "add", tools.support}, missing...)...)
	return "importcfg"
}

func (tools toolchain) compileAndLink(files, imported []string) {
	folder, err := os.Getwd()
	check(err)
	packages := tools.importConfiguration(imported)
	toolFolder := strings.TrimSpace(readText(filepath.Join(tools.support, "tool-folder")))
	run(filepath.Join(toolFolder, "compile"), append([]string{"-p", "main", "-complete", "-pack",
		"-dwarf=false", "-trimpath", folder, "-importcfg", packages, "-o", archive}, files...)...)
	run(filepath.Join(toolFolder, "link"), "-s", "-w", "-buildmode=exe", "-importcfg", packages,
		"-o", "program", archive)
	check(os.Remove(archive))
	check(os.RemoveAll(".go-cache"))
}

func main() {
	tools := toolchain{os.Args[1], os.Args[2], os.Args[3]}
	signature := os.Args[4]
	var sources []*source
	for _, file := range os.Args[5:] {
		if !strings.HasSuffix(file, "_test.go") || len(os.Args[5:]) == 1 {
			sources = append(sources, parse(file))
		}
	}

	generated := "package main\n\nimport _ \"judge/limits\"\n"
	if signature != "" {
		implicit := strings.Fields(readText(filepath.Join(tools.sources, "packages.txt")))
		for _, one := range sources {
			one.complete(implicit, sources)
		}
		generated += generateCalls(signature, sources)
		generated += generateTableType(signature, filepath.Join(tools.sources, "site"), sources)
	}
	writeText(generatedFile, generated)

	files, imported := []string{generatedFile}, []string{}
	for _, one := range sources {
		files, imported = append(files, one.file), append(imported, one.imported...)
	}
	tools.compileAndLink(files, imported)
}
