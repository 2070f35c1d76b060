package worker

import (
	"bufio"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

const collectAbove = 16 << 20

// Serve makes this process a worker: it answers requests from standard input, one at a time, until that closes.
// Past a limit it exits. So it also outlives a parent that was killed by one request at most.
func Serve[Request, Reply any](answer func(Request) Reply) error {
	limitMemory()
	debug.SetMaxStack(stackLimit)
	requests, replies := gob.NewDecoder(os.Stdin), newOutbox[Reply](os.Stdout)
	for {
		var batch []Request
		if err := requests.Decode(&batch); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		for _, request := range batch {
			stop := watch(func() { _ = replies.send() }, func(l limit) { os.Exit(int(l)) })
			reply := answer(request)
			stop()
			if err := replies.add(reply); err != nil {
				return err
			}
		}
		if err := replies.send(); err != nil {
			return err
		}
		// Between batches nearly nothing is live, so a collection is cheapest here, and it keeps the heap small.
		if heap, _ := memoryInUse(); heap > collectAbove {
			runtime.GC()
		}
	}
}

// outbox holds replies until their batch is over or a request is slow, since waking the parent for each is costly.
type outbox[Reply any] struct {
	mu      sync.Mutex
	held    *bufio.Writer
	encoder *gob.Encoder
}

func newOutbox[Reply any](w io.Writer) *outbox[Reply] {
	held := bufio.NewWriterSize(w, pipeSize)
	return &outbox[Reply]{held: held, encoder: gob.NewEncoder(held)}
}

func (o *outbox[Reply]) add(reply Reply) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.encoder.Encode(reply)
}

func (o *outbox[Reply]) send() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.held.Flush()
}
