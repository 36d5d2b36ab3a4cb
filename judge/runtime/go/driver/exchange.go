package driver

import (
	"encoding/binary"
	"io"
	"os"
	"syscall"
)

const protocolVersion = 1

// The descriptors, the offsets in the exchange and the reasons to abort of docs/drivers.md.
const (
	exchangeFile = 3
	casesFile    = 4
	turnsSocket  = 5

	completedAt   = 0
	answerBytesAt = 8
	abortReasonAt = 28
	detailAt      = 80
	detailSize    = 512
	versionAt     = 608
	timeCasesAt   = 612
	lastingAt     = 615
	resetCasesAt  = 616
	recordsAt     = 1 << 20

	rejected      = 5
	answerTooLong = 6
)

type exchange []byte

var shared = openExchange()

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func openExchange() exchange {
	var status syscall.Stat_t
	check(syscall.Fstat(exchangeFile, &status))
	shared, err := syscall.Mmap(exchangeFile, 0, int(status.Size),
		syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	check(err)
	if binary.LittleEndian.Uint32(shared[versionAt:]) != protocolVersion {
		println("this driver speaks only version", protocolVersion, "of the protocol")
		os.Exit(1)
	}
	return shared
}

func (shared exchange) abort(reason uint32, detail string) {
	size := copy(shared[detailAt:detailAt+detailSize-1], detail)
	shared[detailAt+size] = 0
	binary.LittleEndian.PutUint32(shared[abortReasonAt:], reason)
	os.Exit(1)
}

// reject ends the run with a wrong answer.
func reject(reason string) { shared.abort(rejected, reason) }

// Goroutines move between threads, so this is the time of the whole process.
func (shared exchange) microseconds() int64 {
	var usage syscall.Rusage
	if shared[timeCasesAt] != 0 {
		check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	}
	return (usage.Utime.Nano() + usage.Stime.Nano()) / 1000
}

func readCases(file *os.File) []byte {
	status, err := file.Stat()
	check(err)
	cases := make([]byte, status.Size())
	if _, err := file.ReadAt(cases, 0); err != io.EOF {
		check(err)
	}
	return cases
}

// awaitBatch gives the judge its turn. It returns false if the judge has no more cases.
func awaitBatch() bool {
	turn := []byte{0}
	if _, err := syscall.Write(turnsSocket, turn); err != nil {
		return false
	}
	for {
		if count, err := syscall.Read(turnsSocket, turn); err != syscall.EINTR {
			return count == 1
		}
	}
}

// serve answers every case of every batch.
func serve(answer func(in *reader, out *writer)) {
	file := os.NewFile(casesFile, "cases")
	var out, record writer
	var completed uint64
	for {
		used := 0
		for cases := (reader{readCases(file)}); len(cases.rest) > 0; {
			started := shared.microseconds()
			out.written, record.written = out.written[:0], record.written[:0]
			answer(&reader{cases.bytes()}, &out)
			record.integer(shared.microseconds() - started)
			record.bytes(out.written)
			if copy(shared[recordsAt+used:], record.written) < len(record.written) {
				shared.abort(answerTooLong, "")
			}
			used += len(record.written)
			completed++
			binary.LittleEndian.PutUint64(shared[answerBytesAt:], uint64(used))
			binary.LittleEndian.PutUint64(shared[completedAt:], completed)
			if shared[resetCasesAt] != 0 {
				return // Only a new process has fresh globals.
			}
		}
		if shared[lastingAt] == 0 || !awaitBatch() {
			return
		}
	}
}
