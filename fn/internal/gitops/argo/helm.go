package argo

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/rolefit/rolefit/fn/internal/gitops/build"
	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/host/argocd"
	"github.com/rolefit/rolefit/fn/internal/model"
)

type helmBlock struct {
	ReleaseName, Namespace, KubeVersion string
	APIVersions, ValueFiles             []string
	Values                              string
	ValuesObject                        json.RawMessage
	Parameters                          []struct {
		Name, Value string
		ForceString bool
	}
	FileParameters []struct{ Name, Path string }

	IgnoreMissingValueFiles, SkipCrds bool
}

func (h helmBlock) parameters() argocd.ChartParameters {
	p := argocd.ChartParameters{
		ReleaseName: h.ReleaseName, ValueFiles: h.ValueFiles, Values: h.Values, Set: map[string]string{}, SetString: map[string]string{},
		IgnoreMissingValueFiles: h.IgnoreMissingValueFiles, SkipCrds: h.SkipCrds,
	}
	if len(h.ValuesObject) > 0 && string(h.ValuesObject) != "null" { // Argo CD then ignores values
		p.Values = string(h.ValuesObject)
	}
	for _, one := range h.Parameters {
		if one.ForceString {
			p.SetString[one.Name] = one.Value
		} else {
			p.Set[one.Name] = one.Value
		}
	}
	return p
}

// chartRef reads the three ways to name a chart: an HTTP repository, a registry without a scheme,
// and an oci:// URL that ends in the chart's name. With the last, Argo CD ignores the field chart.
func (s source) chartRef() repo.ChartRef {
	ref := repo.ChartRef{Repository: strings.TrimSuffix(s.RepoURL, "/"), Name: s.Chart, Version: s.TargetRevision}
	if s.isOCI() {
		ref.Name = path.Base(ref.Repository)
		ref.Repository = strings.TrimSuffix(ref.Repository, "/"+ref.Name)
	} else if !strings.Contains(ref.Repository, "://") {
		ref.Repository = "oci://" + ref.Repository
	}
	if folder, name := path.Split(ref.Name); folder != "" && strings.HasPrefix(ref.Repository, "oci://") {
		ref.Repository, ref.Name = ref.Repository+"/"+path.Clean(folder), name
	}
	if strings.HasPrefix(ref.Version, "sha256:") {
		ref.Digest, ref.Version = ref.Version, ""
	}
	return ref
}

func (a *app) renderChart(ctx context.Context, s source, out *output) ([]byte, error) {
	h := cmp.Or(s.Helm, new(helmBlock))
	p := s.parameters.Chart
	if s.Plugin == nil {
		p = h.parameters()
	}
	p.SkipTests = true // Argo CD applies no test hook
	var err error
	if p.ValueFiles, err = a.readableValueFiles(p.ValueFiles, out); err != nil {
		return nil, err
	}
	place, tree, folder := "", a.tree(), s.folder
	if s.isRemoteChart() {
		if place, err = a.Charts.Remote(ctx, s.chartRef()); err == nil {
			folder = "."
			tree.Files = nil
			tree.Root, err = filepath.EvalSymlinks(place)
		}
	} else {
		place, err = a.Charts.Local(ctx, a.Checkout, s.folder)
	}
	if err != nil {
		return nil, err
	}
	in := a.open(s, tree, folder, out)
	in.Parameters.Chart = p
	chart, read, err := in.Chart(place)
	if err != nil {
		return nil, err
	}
	chart.Namespace, chart.KubeVersion = cmp.Or(h.Namespace, chart.Namespace), cmp.Or(h.KubeVersion, chart.KubeVersion)
	chart.APIVersions, chart.SetFile = h.APIVersions, map[string][]byte{}
	for _, one := range h.FileParameters {
		if chart.SetFile[one.Name], err = in.ReadFile(one.Path); err != nil {
			return nil, fmt.Errorf("fileParameters: %w", err)
		}
	}
	for _, file := range slices.Backward(a.inCheckout(read)) {
		out.settings, out.valueFiles = append(out.settings, model.Position{File: file}), append(out.valueFiles, file)
	}
	if s.folder != "" {
		out.settings = append(out.settings, model.Position{File: path.Join(s.folder, "values.yaml")})
	}
	return build.Chart{Chart: chart, Name: cmp.Or(s.folder, s.chartRef().Name)}.Render(ctx, a.Checkout)
}

// readableValueFiles leaves out what the helm-secrets plugin would decrypt, and refuses the files of another repository.
func (a *app) readableValueFiles(names []string, out *output) ([]string, error) {
	var readable []string
	for _, name := range names {
		first, _, _ := strings.Cut(name, "/")
		for _, s := range a.sources {
			switch {
			case s.Ref == "" || first != "$"+s.Ref:
			case s.isRemoteChart():
				return nil, fmt.Errorf("the values file %s is in a chart's source, which Argo CD refuses; put the ref on a Git source", name)
			case !a.IsOwn(s.RepoURL):
				return nil, fmt.Errorf("the values file %s is in %w", name, otherRepository(s.RepoURL))
			}
		}
		if strings.HasPrefix(first, "secrets") && strings.HasSuffix(first, ":") {
			out.gaps.Add(repo.Gap{Problem: fmt.Sprintf("the values file %s is encrypted, and was left out", path.Base(name)), Remedy: "Keep images, arguments and RBAC settings in a plain values file."})
		} else {
			readable = append(readable, name)
		}
	}
	return readable, nil
}

// valueFilesOf returns the files of the checkout that a source names as values, before any chart is fetched.
func (a *app) valueFilesOf(s source) (files []string) {
	for _, name := range cmp.Or(s.Helm, new(helmBlock)).ValueFiles {
		pattern := path.Join(s.folder, name)
		if first, rest, _ := strings.Cut(name, "/"); first == "" || strings.HasPrefix(first, "$") {
			pattern = path.Clean(rest)
		} else if s.folder == "" {
			continue
		}
		folder, _ := doublestar.SplitPattern(pattern)
		for _, file := range a.Under(folder) {
			if doublestar.MatchUnvalidated(pattern, file) {
				files = append(files, file)
			}
		}
	}
	return files
}
