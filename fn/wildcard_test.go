package fn_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/rolefit/rolefit/fn"
)

// Logs and old rules are where a wildcard could be copied from.
func TestNoWildcardIsGranted(t *testing.T) {
	const approver = "update certificatesigningrequests/approval.certificates.k8s.io"
	for _, c := range []struct{ rule, log string }{
		{approver, denied("ops/app", "* pods", "ops")},
		{approver, denied("ops/app", "get *", "ops")},
		{approver, denied("ops/app", "get */status", "ops")},
		{approver, denied("ops/app", "get widgets.*", "ops")},
		{approver, denied("ops/app", "get configmaps *", "ops")},
		{approver, `forbidden: User "system:serviceaccount:ops:app" cannot get path "/debug/*"`},
		{approver, `certificatesigningrequests.certificates.k8s.io "x" is forbidden: user not permitted to approve requests with signerName "example.com/*"`},
		{rule: "* deployment.apps"},
		{rule: "get deployment.apps web-*"},
		{rule: "* replicasets.extensions"},
		{rule: "get replicasets.extensions web-*"},
	} {
		s := scenario{manifests: wide(c.rule) + unknownApp, log: c.log, consent: true}
		result, err := fn.Fit([]byte(s.manifests), s.options(t))
		if err != nil {
			t.Fatal(err)
		}
		if bytes.Count(result.Output, []byte("*")) != strings.Count(s.manifests, "*") {
			t.Errorf("%+v led to:\n%s", c, result.Output)
		}
	}
}
