package argo

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/rolefit/rolefit/fn/internal/gitops/repo"
	"github.com/rolefit/rolefit/fn/internal/manifest"
)

const (
	secretType  = "argocd.argoproj.io/secret-type"
	localServer = "https://kubernetes.default.svc"
	addClusters = "Commit each cluster's Secret with its name, server and labels, and without its credentials."
)

// cluster is what a cluster's Secret tells a generator.
type cluster struct {
	name, server, project string
	labels, annotations   map[string]string
}

// clustersIn leaves out a Secret that is encrypted.
func clustersIn(objects []*manifest.Object) []cluster {
	var all []cluster
	for _, o := range objects {
		if o.Kind != "Secret" || !o.Contains(secretType) {
			continue
		}
		var secret struct {
			Metadata   struct{ Labels, Annotations map[string]string }
			Data       struct{ Name, Server, Project []byte }
			StringData struct{ Name, Server, Project string }
			Sops       json.RawMessage
		}
		if text, err := o.JSON(); err != nil || json.Unmarshal(text, &secret) != nil || secret.Sops != nil || secret.Metadata.Labels[secretType] != "cluster" {
			continue
		}
		plain, data := secret.StringData, secret.Data
		c := cluster{
			name: cmp.Or(plain.Name, string(data.Name)), server: cmp.Or(plain.Server, string(data.Server)), project: cmp.Or(plain.Project, string(data.Project)),
			labels: secret.Metadata.Labels, annotations: secret.Metadata.Annotations,
		}
		if !slices.ContainsFunc(all, func(other cluster) bool { return other.name == c.name }) {
			all = append(all, c)
		}
	}
	return all
}

type clusterGenerator struct {
	Selector selector
	Values   map[string]string
	FlatList bool
}

// noClusterError is the failure of a generator for clusters that only Argo CD knows.
type noClusterError struct{}

func (noClusterError) problem() string {
	return "the clusters generator needs a cluster's labels or annotations, and no cluster Secret in the checkout matches"
}

func (n noClusterError) Error() string {
	return n.problem() + "; commit one with the cluster's name, server and labels, and without its credentials"
}

func (e *expansion) fromClusters(g clusterGenerator) ([]tree, error) {
	matches, err := g.Selector.compile()
	if err != nil {
		return nil, err
	}
	clusters := slices.DeleteFunc(slices.Clone(e.clusters), func(c cluster) bool { return !matches(c.labels) })
	// The local cluster needs no Secret, and then has no labels or annotations. A set that uses those relies on a Secret.
	selects := len(g.Selector.MatchLabels)+len(g.Selector.MatchExpressions) > 0
	if !selects && !e.usesMetadata && !slices.ContainsFunc(clusters, func(c cluster) bool { return c.server == localServer }) {
		clusters = append(clusters, cluster{name: "in-cluster", server: localServer})
	}
	if len(clusters) == 0 {
		return nil, noClusterError{}
	}
	e.gaps.Add(repo.Gap{Problem: "the clusters generator saw only the local cluster and the cluster Secrets in the checkout; Argo CD may know more", Remedy: addClusters})
	var all []tree
	for _, c := range clusters {
		p := tree{
			"name": c.name, "nameNormalized": normalize(c.name), "server": c.server, "project": c.project,
			"metadata": tree{"labels": c.labels, "annotations": c.annotations},
		}
		if !e.isGo() {
			p = treeOf(flatten(p))
		}
		if err := e.addValues(p, g.Values); err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	if g.FlatList {
		return []tree{{"clusters": all}}, nil
	}
	return all, nil
}

type selector metav1.LabelSelector

// compile does not validate values as Kubernetes does: a generator's may be URLs.
func (s selector) compile() (func(map[string]string) bool, error) {
	for _, r := range s.MatchExpressions {
		if !slices.Contains([]metav1.LabelSelectorOperator{metav1.LabelSelectorOpIn, metav1.LabelSelectorOpNotIn, metav1.LabelSelectorOpExists, metav1.LabelSelectorOpDoesNotExist}, r.Operator) {
			return nil, fmt.Errorf("%q is not a selector operator; write In, NotIn, Exists or DoesNotExist", r.Operator)
		}
	}
	return func(set map[string]string) bool {
		return labels.SelectorFromValidatedSet(s.MatchLabels).Matches(labels.Set(set)) && !slices.ContainsFunc(s.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool {
			value, exists := set[r.Key]
			isIn := exists && slices.Contains(r.Values, value)
			return !map[metav1.LabelSelectorOperator]bool{
				metav1.LabelSelectorOpIn: isIn, metav1.LabelSelectorOpNotIn: !isIn, metav1.LabelSelectorOpExists: exists, metav1.LabelSelectorOpDoesNotExist: !exists,
			}[r.Operator]
		})
	}, nil
}
