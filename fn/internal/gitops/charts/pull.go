package charts

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"helm.sh/helm/v3/pkg/chart/loader"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/load/render"
)

// pull downloads an archive into the scratch folder.
func (s *Store) pull(ctx context.Context, ref repo.ChartRef) (string, error) {
	var args []string
	switch address, err := url.Parse(ref.Repository); {
	case err == nil && address.Scheme == "oci":
		name := ref.Repository + "/" + ref.Name
		if ref.Digest != "" {
			name, ref.Version = name+"@"+ref.Digest, ""
		}
		args = []string{name}
		if ip, _ := netip.ParseAddr(address.Hostname()); ref.PlainHTTP || ip.IsLoopback() || address.Hostname() == "localhost" {
			args = append(args, "--plain-http")
		}
	case err == nil && (address.Scheme == "http" || address.Scheme == "https"):
		x, err := s.indexes.get(ctx, ref.Repository, func() (index, error) { return s.fetchIndex(ctx, ref.Repository) })
		if err != nil {
			return "", s.explain(err)
		}
		args = append([]string{x.name + "/" + ref.Name}, x.flags...)
	default:
		return "", errors.New("only http, https and oci repositories are read; put the chart in the folder of --charts")
	}
	folder, err := os.MkdirTemp(s.Scratch, "pull-")
	if err != nil {
		return "", err
	}
	if _, err := render.Helm(ctx, s.Scratch, append([]string{"pull", "--destination=" + folder, "--version=" + ref.Version}, args...)...); err != nil {
		return "", s.explain(err)
	}
	files, err := os.ReadDir(folder)
	if err != nil || len(files) != 1 {
		return "", errors.New("helm pull saved no archive; put the chart in the folder of --charts")
	}
	return nameByVersion(filepath.Join(folder, files[0].Name()))
}

func (s *Store) explain(err error) error {
	return render.Explain(err, strings.NewReplacer(s.Scratch, ""))
}

// nameByVersion renames an archive as the cache lists them. A repository may call it anything.
func nameByVersion(archive string) (string, error) {
	chart, err := loader.LoadFile(archive) // it checks the name and the version
	if err != nil {
		return "", fmt.Errorf("the download is not a chart: %w", err)
	}
	name := filepath.Join(filepath.Dir(archive), filepath.Base(chart.Name()+"-"+chart.Metadata.Version+".tgz"))
	return name, os.Rename(archive, name)
}

// index is an HTTP repository whose index has been downloaded, with the flags that let Helm find it.
type index struct {
	name  string
	flags []string
}

// fetchIndex uses the user's entry for the URL, which may have credentials. It changes
// neither the user's list of repositories nor Helm's cache.
func (s *Store) fetchIndex(ctx context.Context, repository string) (index, error) {
	folder, err := os.MkdirTemp(s.Scratch, "index-")
	if err != nil {
		return index{}, err
	}
	x := index{"repository", []string{"--repository-cache=" + folder, "--repository-config=" + filepath.Join(folder, "repositories.yaml")}}
	args := []string{"repo", "add", x.name, repository}
	for _, own := range s.ownRepositories(ctx) {
		if strings.TrimSuffix(own.URL, "/") == repository {
			x, args = index{own.Name, x.flags[:1]}, []string{"repo", "update", own.Name}
		}
	}
	_, err = render.Helm(ctx, s.Scratch, append(args, x.flags...)...)
	return x, err
}

type namedRepository struct{ Name, URL string }

func (s *Store) ownRepositories(ctx context.Context) []namedRepository {
	all, _ := s.repositories.get(ctx, struct{}{}, func() (all []namedRepository, _ error) {
		text, _ := render.Helm(ctx, s.Scratch, "repo", "list", "--output=json") // it fails if there is none
		return all, json.Unmarshal(text, &all)
	})
	return all
}
