package tool

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"time"
)

// A Server is a program that runs in the background until Stop, or on Linux until the test binary dies.
type Server struct {
	name   string
	log    string
	cmd    *exec.Cmd
	exited chan struct{}
}

// Start runs the tool in dir, which is also its HOME and holds its log.
func (p Tool) Start(dir string, args ...string) (*Server, error) {
	path, err := p.Install()
	if err != nil {
		return nil, err
	}
	return Start(path, dir, args...)
}

// Start runs any other program in the same way.
func Start(path, dir string, args ...string) (*Server, error) {
	log, err := os.CreateTemp(dir, filepath.Base(path)+"-*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()

	s := &Server{name: path, log: log.Name(), cmd: exec.Command(path, args...), exited: make(chan struct{})}
	// The servers are Go programs that live for seconds, and use less CPU with one thread and fewer garbage collections.
	s.cmd.Dir, s.cmd.Env = dir, append(environment(dir), "GOGC=400", "GOMEMLIMIT=1GiB", "GOMAXPROCS=1")
	s.cmd.Stdout, s.cmd.Stderr = log, log
	s.cmd.SysProcAttr = dieWithParent()
	started := make(chan error)
	go func() {
		defer close(s.exited)
		// To the kernel the parent is the thread that forked, so that thread must last as long as the child.
		runtime.LockOSThread()
		err := s.cmd.Start()
		started <- err
		if err == nil {
			_ = s.cmd.Wait() // a server ends by being killed; Await reports an early end
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("starting %s: %w", filepath.Base(path), err)
	}
	return s, nil
}

// Stop kills the server and waits for its end.
func (s *Server) Stop() {
	_ = s.cmd.Process.Kill() // fails only if it has ended already
	<-s.exited
}

// Log returns what the server has printed so far.
func (s *Server) Log() string {
	text, err := os.ReadFile(s.log)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

// Await polls until done is true. If the server ends or hangs first, the error holds the end of its log.
func (s *Server) Await(what string, done func() bool) error {
	const patience = 3 * time.Minute // only a failing run waits this long
	timeout := time.After(patience)
	for !done() {
		select {
		case <-s.exited:
			return s.failure("ended", what)
		case <-timeout:
			return s.failure("timed out", what)
		case <-time.After(50 * time.Millisecond):
		}
	}
	return nil
}

func (s *Server) failure(how, what string) error {
	log := s.Log()
	return fmt.Errorf("waiting for %s: %s %s. Its log ends:\n%s", what, s.name, how, log[max(0, len(log)-4000):])
}

var portsGiven sync.Map

// FreePort returns a TCP port that is free on 127.0.0.1, and never the same one twice. It lies below the range from
// which the system numbers outgoing connections, so none of those can take it before its server has started.
func FreePort() (string, error) {
	for range 1000 {
		port := strconv.Itoa(12000 + rand.IntN(20000))
		if _, given := portsGiven.LoadOrStore(port, true); given {
			continue
		}
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			return port, listener.Close()
		}
	}
	return "", errors.New("found no free port on 127.0.0.1")
}
