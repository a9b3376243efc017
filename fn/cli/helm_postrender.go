package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/rolefit/rolefit/fn/internal/host/helm"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/manifest"
	"github.com/rolefit/rolefit/fn/internal/report"
)

// underHelm turns a bare rolefit that Helm has started into helm post-render.
func underHelm(root *cobra.Command, args []string) []string {
	asksForText := slices.ContainsFunc(args, func(arg string) bool { return arg == "--version" || arg == "--help" || arg == "-h" })
	if asksForText || len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		return args
	}
	if found, _, _ := root.Find(args); found != root || helm.FindCaller() == nil {
		return args
	}
	return slices.Concat([]string{"helm", "post-render"}, args)
}

func newPostRenderCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "post-render",
		Short: "Run as Helm's post-renderer, and show the findings",
		Args:  cobra.ArbitraryArgs,
		// A mistyped flag is an error that must reach the terminal too.
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			// Helm 3 shows standard error on failure. Helm 4 never does.
			isPlugin := helm.IsPostRendererPlugin()
			caller, stderr := helm.FindCaller(), cmd.ErrOrStderr()
			var said bytes.Buffer
			cmd.SetErr(io.MultiWriter(&said, stderr))
			err := o.postRender(cmd, args, caller, isPlugin)
			if (isPlugin || caller != nil && err == nil) && isHidden(stderr) {
				if _, isSaid := errors.AsType[exitCode](err); err != nil && !isSaid {
					for line := range strings.SplitSeq(err.Error(), "\n") {
						fmt.Fprintln(&said, "rolefit:", report.Printable(line))
					}
				}
				helm.TellTerminal(said.Bytes())
			}
			return err
		},
	}
	o.register(cmd)
	o.registerStrict(cmd)
	return cmd
}

func (o *options) postRender(cmd *cobra.Command, args []string, caller *helm.Caller, isPlugin bool) error {
	if err := cmd.Flags().Parse(args); err != nil {
		return usagef("%w; give each flag as --post-renderer-args=--FLAG=VALUE", err)
	}
	if err := noArguments(cmd, cmd.Flags().Args()); err != nil {
		return err
	}
	if help, _ := cmd.Flags().GetBool("help"); help {
		if isPlugin || caller != nil {
			return usagef("Helm would read the help text as manifests; run rolefit --help outside Helm")
		}
		return cmd.Help()
	}
	stdout := cmd.OutOrStdout()
	var output bytes.Buffer
	cmd.SetOut(&output)
	err := o.patch(cmd, func(r *load.Request) error {
		if isTerminal(cmd.InOrStdin()) {
			return usagef("there are no manifests on standard input; pass rolefit to Helm's --post-renderer")
		}
		if err := readRendered(r, load.Stdin, cmd.InOrStdin()); err != nil {
			return err
		}
		if !isPlugin && len(r.Streams[0].Objects) == 0 && caller.WritesFiles() {
			return errors.New("with --output-dir, Helm 3 writes its files without post-rendering them; pipe helm template into rolefit instead")
		}
		return nil
	})
	if err != nil {
		return err
	}
	if isPlugin {
		return emit(stdout, neverBlank(output.Bytes()))
	}
	return emit(stdout, output.Bytes())
}

// readRendered makes a renderer's output the request's one stream. Its author
// is not the operator, so it may not pose as the call of a KRM function.
func readRendered(r *load.Request, name string, rendered io.Reader) error {
	stream, err := load.ReadStream(name, rendered)
	if err != nil {
		return err
	}
	if stream.ResourceList != nil {
		return fmt.Errorf("%s: a ResourceList is not a manifest, and a chart's output cannot configure rolefit; render its items instead", name)
	}
	r.Streams = []*manifest.Stream{stream}
	return nil
}

// neverBlank lets a chart without objects through Helm 4, which takes silence
// for failure. Blank output comes only from blank input.
func neverBlank(output []byte) []byte {
	if len(bytes.TrimSpace(output)) == 0 {
		return []byte("# The chart has no objects.\n")
	}
	return output
}

// isHidden reports whether what is written goes to neither a terminal nor a file.
func isHidden(stderr io.Writer) bool {
	file, ok := stderr.(*os.File)
	if !ok || term.IsTerminal(int(file.Fd())) {
		return false
	}
	info, err := file.Stat()
	return err != nil || !info.Mode().IsRegular()
}
