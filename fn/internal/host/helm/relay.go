package helm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
)

// Helm discards what a post-renderer says, and tells it nothing. So the one
// that Helm starts is only a relay: it hands the manifests over a private
// socket to the process that started Helm, which has the flags and a standard
// error of its own.

// RelayCommand is the argument after "rolefit helm" that must lead to Relay.
const RelayCommand = "relay"

// ErrNotRendered means that Helm ended without calling its post-renderer.
var ErrNotRendered = errors.New("Helm never ran the post-renderer")

// Renderer turns what Helm rendered into what it is to apply.
type Renderer func(ctx context.Context, manifests []byte) ([]byte, error)

// Outcome is how a post-rendered call ended.
type Outcome struct {
	// Code is Helm's exit code.
	Code int
	// Err is the renderer's error, or ErrNotRendered.
	Err error
}

// reply is framed, so that one that is cut short cannot pass for fewer objects.
type reply struct {
	OK        bool
	Manifests []byte
}

// PostRender runs the call with render in place of any post-renderer it names.
func (h *Helm) PostRender(ctx context.Context, call Call, s Streams, render Renderer) (Outcome, error) {
	dir, err := socketFolder()
	if err != nil {
		return Outcome{}, fmt.Errorf("%w; set TMPDIR to a folder that can be written", err)
	}
	defer os.RemoveAll(dir)
	socket := filepath.Join(dir, "s")
	name, env, err := h.offerSelf(dir)
	if err != nil {
		return Outcome{}, err
	}
	call = call.Without("post-renderer", "post-renderer-args").With("post-renderer", name).
		With("post-renderer-args", socket).With("post-renderer-args", RelayCommand).With("post-renderer-args", "helm")

	listener, err := net.Listen("unix", socket)
	if err != nil {
		return Outcome{}, fmt.Errorf("%w; set TMPDIR to a folder that can contain a socket", err)
	}
	ctx, cancel := context.WithCancel(ctx)
	served := make(chan error)
	go func() { served <- serve(ctx, listener, render) }()
	code, err := Run(call.Args(), s, env...)
	cancel()
	listener.Close()
	return Outcome{code, <-served}, err
}

// socketFolder makes a folder that only this user can enter, and whose path
// leaves a socket's within the 104 bytes that every system allows.
func socketFolder() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil || len(parent) > 80 && filepath.Separator == '/' {
		parent = "/tmp"
	}
	return os.MkdirTemp(parent, "rolefit-")
}

const relayPlugin = `apiVersion: v1
type: postrenderer/v1
name: rolefit-relay
version: 1.0.0
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: ${ROLEFIT_EXECUTABLE}
`

// offerSelf returns the value of --post-renderer that starts this program.
// Helm 4 takes only a plugin, and one in the usual folder would disable every
// plugin of a Helm 3 beside it, so this one lasts for one call.
func (h *Helm) offerSelf(dir string) (name string, env []string, err error) {
	self, err := os.Executable()
	if err != nil || h.Major == 3 {
		return self, nil, err
	}
	plugin := filepath.Join(dir, "relay")
	if err = os.Mkdir(plugin, 0o700); err == nil {
		err = os.WriteFile(filepath.Join(plugin, "plugin.yaml"), []byte(relayPlugin), 0o600)
	}
	plugins := dir + string(os.PathListSeparator) + h.settings["HELM_PLUGINS"]
	return "rolefit-relay", []string{"ROLEFIT_EXECUTABLE=" + self, "HELM_PLUGINS=" + plugins}, err
}

// serve answers relays until the listener closes, or until one fails.
func serve(ctx context.Context, listener net.Listener, render Renderer) error {
	defer listener.Close()
	outcome := ErrNotRendered
	for {
		conn, err := listener.Accept()
		if err != nil {
			return outcome
		}
		if outcome = answer(ctx, conn, render); outcome != nil {
			return outcome
		}
	}
}

func answer(ctx context.Context, conn net.Conn, render Renderer) error {
	defer conn.Close()
	var manifests []byte
	if err := json.NewDecoder(conn).Decode(&manifests); err != nil {
		return fmt.Errorf("receiving the manifests from Helm: %w", err)
	}
	output, err := render(ctx, manifests)
	if sent := json.NewEncoder(conn).Encode(reply{err == nil, output}); err == nil && sent != nil {
		return fmt.Errorf("returning the manifests to Helm: %w", sent)
	}
	return err
}

// Relay is the post-renderer's end of PostRender.
func Relay(socket string, stdin io.Reader) ([]byte, error) {
	manifests, err := io.ReadAll(stdin)
	if err != nil {
		return nil, err
	}
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	var r reply
	if err = json.NewEncoder(conn).Encode(manifests); err == nil {
		err = json.NewDecoder(conn).Decode(&r)
	}
	if err == nil && !r.OK {
		err = errors.New("the manifests were not patched")
	}
	return r.Manifests, err
}
