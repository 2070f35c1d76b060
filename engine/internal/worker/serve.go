package worker

import (
	"encoding/gob"
	"errors"
	"io"
	"os"
	"runtime/debug"
)

// Serve makes this process a worker: it answers requests from standard input, one at a time, until that closes.
// Past a limit it exits. So it also outlives a parent that was killed by one request at most.
func Serve[Request, Reply any](answer func(Request) Reply) error {
	limitMemory()
	debug.SetMaxStack(stackLimit)
	requests, replies := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	for {
		var batch []Request
		if err := requests.Decode(&batch); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		for _, request := range batch {
			stop := watch(func(l limit) { os.Exit(int(l)) })
			err := replies.Encode(answer(request))
			if stop(); err != nil {
				return err
			}
		}
	}
}
