// Package helmfile finds the releases of a checkout's helmfiles. helmfile runs the commands that
// they name and downloads into their folders, so it runs only if allowed, and in a copy.
package helmfile

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/locate"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// Options say whether helmfile may run. Scratch is a folder that the caller removes.
type Options struct {
	Allowed bool
	Scratch string
}

// Find returns an install for each release, or one that fails for a helmfile that cannot be listed.
func (o Options) Find(ctx context.Context, c *repo.Checkout) []repo.Install {
	var installs []repo.Install
	copyOnce := sync.OnceValues(func() (string, error) { return copyOf(c, o.Scratch) })
	for _, file := range helmfilesOf(c) {
		h := &helmfile{checkout: c, file: file}
		var releases []release
		err := errors.New("helmfile can run any command that its files name; if you trust them, pass --helmfile")
		if o.Allowed {
			if h.root, err = copyOnce(); err == nil {
				releases, err = h.list(ctx)
			}
		}
		if err != nil {
			object := model.Object{Kind: "Helmfile", Name: h.entry()}
			installs = append(installs, repo.Install{
				Name: object.String(), Object: object, At: model.Position{File: file, Line: 1},
				Render: func(context.Context) (repo.Rendered, error) { return repo.Rendered{}, err },
			})
		}
		for _, r := range releases {
			installs = append(installs, h.install(r))
		}
	}
	return installs
}

// helmfilesOf returns the files that helmfile reads by default, and the first of each helmfile.d.
// It leaves out one that a helmfile in a folder above includes.
func helmfilesOf(c *repo.Checkout) (files []string) {
	for _, file := range c.Files {
		folder := path.Dir(file)
		if slices.Contains([]string{"helmfile.yaml", "helmfile.yaml.gotmpl"}, path.Base(file)) && path.Base(folder) != "helmfile.d" ||
			path.Base(folder) == "helmfile.d" && !slices.ContainsFunc(files, func(other string) bool { return path.Dir(other) == folder }) {
			files = append(files, file)
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		return slices.ContainsFunc(files, func(parent string) bool { return parent != file && includes(c, parent, file) })
	})
}

// includes reads text, since a helmfile may be a template.
func includes(c *repo.Checkout, parent, file string) bool {
	text, _ := build.ReadFile(c, parent) // helmfile reports a file that cannot be read
	_, list, _ := strings.Cut("\n"+string(text), "\nhelmfiles:")
	return slices.ContainsFunc(wordsOf(list), func(word string) bool {
		matches, _ := path.Match(path.Join(path.Dir(parent), word), file)
		return matches
	})
}

func copyOf(c *repo.Checkout, scratch string) (string, error) {
	root, err := os.MkdirTemp(scratch, "helmfile-")
	if err != nil {
		return "", err
	}
	for _, file := range c.Files {
		_, info, err := build.Resolve(c, file)
		name := filepath.Join(root, file)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return "", err
		}
		if target, notLink := os.Readlink(filepath.Join(c.Root, file)); notLink == nil {
			err = os.Symlink(target, name)
		} else if text, unread := build.ReadFile(c, file); err == nil && unread == nil { // helmfile names one that it needs
			err = os.WriteFile(name, text, info.Mode().Perm())
		}
		if err != nil {
			return "", fmt.Errorf("copying the repository for helmfile: %w", err)
		}
	}
	return root, nil
}

type helmfile struct {
	checkout *repo.Checkout
	// root is the copy of the checkout.
	root, file string
	// running keeps two releases from building one chart's dependencies at once.
	running sync.Mutex
}

// entry is the file, or the helmfile.d that it is in.
func (h *helmfile) entry() string {
	if folder := path.Dir(h.file); path.Base(folder) == "helmfile.d" {
		return folder
	}
	return h.file
}

func (h *helmfile) run(ctx context.Context, args ...string) ([]byte, error) {
	h.running.Lock()
	defer h.running.Unlock()
	output, err := render.Helmfile(ctx, filepath.Join(h.root, path.Dir(h.entry())), append(args, "--file="+path.Base(h.entry()), "--quiet")...)
	return output, render.Explain(err, strings.NewReplacer(h.root+string(filepath.Separator), ""))
}

type release struct {
	Name, Namespace, Chart string
	Enabled, Installed     bool
}

func (h *helmfile) list(ctx context.Context) (releases []release, _ error) {
	ctx, cancel := h.checkout.Start(ctx, h.entry())
	defer cancel()
	text, err := h.run(ctx, "list", "--output=json", "--skip-charts")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text, &releases); err != nil {
		return nil, fmt.Errorf("helmfile list printed no list of releases: %w", err)
	}
	return slices.DeleteFunc(releases, func(r release) bool { return !r.Enabled || !r.Installed }), nil
}

func (h *helmfile) install(r release) repo.Install {
	c, object := h.checkout, model.Object{Kind: "Release", Namespace: r.Namespace, Name: r.Name}
	at := model.Position{File: h.file}
	at.Line = 1 + max(0, slices.IndexFunc(locate.Lines(c, at), func(line string) bool { return strings.HasSuffix(strings.TrimSpace(line), "name: "+r.Name) }))
	install := repo.Install{Name: object.String(), Object: object, At: at, Namespace: cmp.Or(r.Namespace, "default")}
	if folder, info, err := build.Resolve(c, path.Join(path.Dir(h.file), r.Chart)); err == nil && info.IsDir() {
		install.Uses = build.Uses(c, folder, build.Overlay{})
	}
	install.Render = func(ctx context.Context) (repo.Rendered, error) {
		selector := "--selector=name=" + r.Name
		if r.Namespace != "" {
			selector += ",namespace=" + r.Namespace
		}
		args := []string{"template", selector, "--skip-needs", "--include-crds", "--kube-version=" + c.KubeVersion}
		manifests, err := h.run(ctx, args...)
		return repo.Rendered{
			Manifests: manifests,
			Locate:    locate.In(c, manifests, func() locate.Sources { return locate.Sources{Settings: h.settings(at)} }),
			Fix: func(context.Context, []*place.Change) (repo.Fix, error) {
				return repo.Fix{
					At: at, YAML: postRenderer(c.KubeVersion, install.Namespace),
					Where: "Add this to the release, so that rolefit adds the rules on each deploy. Or put them in its values, with rolefit export -o values.",
				}, nil
			},
		}, err
	}
	return install
}

// postRenderer gives the target and the namespace as arguments, since helmfile passes on neither.
func postRenderer(kubeVersion, namespace string) string {
	return fmt.Sprintf("postRenderer: rolefit # with Helm 4: rolefit-postrenderer\npostRendererArgs: [%q, %q]\n",
		"--kube-version="+strings.TrimSuffix(kubeVersion, ".0"), "--namespace="+namespace)
}

// settings are the release's entry, and then the files that it names, the last one first.
func (h *helmfile) settings(at model.Position) []model.Position {
	all := []model.Position{at}
	for _, word := range slices.Backward(wordsOf(strings.Join(locate.Lines(h.checkout, at), "\n"))) {
		if file := path.Join(path.Dir(h.file), word); h.checkout.Has(file) {
			all = append(all, model.Position{File: file})
		}
	}
	return all
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\r\n\"',[]{}", r) })
}
