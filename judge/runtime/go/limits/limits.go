// Package limits fits Go's runtime to the memory limit. Every program imports it.
//
// Go grows a stack by copying it to one of twice the size, and frees the old ones late, so deep
// recursion would hold up to three times the memory that it uses. Here the first goroutine gets
// its largest stack at the start. That costs nothing until it is touched.
package limits

import (
	"os"
	"runtime/debug"
	"strconv"
)

const (
	mebibyte      = 1 << 20
	smallestStack = 16 * mebibyte
	// The collector keeps the heap under this share of the limit, if it can.
	heapPercent = 80
)

// Each of these has a frame of half the size in its name, so the stack has to grow to that size.
func growTo16MiB()
func growTo32MiB()
func growTo64MiB()
func growTo128MiB()
func growTo256MiB()
func growTo512MiB()
func growTo1024MiB()

// reserveStack returns the size of the stack: the first power of two that holds `wanted` bytes.
func reserveStack(wanted int) int {
	growers := []func(){growTo16MiB, growTo32MiB, growTo64MiB, growTo128MiB, growTo256MiB,
		growTo512MiB, growTo1024MiB}
	size := smallestStack
	for size < wanted && len(growers) > 1 {
		size, growers = size*2, growers[1:]
	}
	debug.SetMaxStack(size)
	growers[0]()
	return size
}

// The first two arguments are the limits on memory and on the stack, in MiB. The program does not
// see them.
func init() {
	memory, _ := strconv.Atoi(os.Args[1])
	stack, _ := strconv.Atoi(os.Args[2])
	os.Args = append(os.Args[:1], os.Args[3:]...)
	reserved := reserveStack(stack * mebibyte)
	debug.SetMemoryLimit(int64(reserved + memory*mebibyte/100*heapPercent))
}
