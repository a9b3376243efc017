package cluster

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"
)

// An authority is a throw-away key with a self-signed certificate. It serves TLS on 127.0.0.1, signs users'
// certificates, and signs ServiceAccount tokens.
type authority struct {
	cert, key []byte // PEM
	parsed    *x509.Certificate
	signer    *ecdsa.PrivateKey
}

func newAuthority() (*authority, error) {
	signer, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	key, err := x509.MarshalECPrivateKey(signer)
	if err != nil {
		return nil, err
	}
	self := certificate(pkix.Name{CommonName: "test cluster"})
	self.IsCA, self.BasicConstraintsValid = true, true
	self.KeyUsage |= x509.KeyUsageCertSign
	self.IPAddresses = []net.IP{net.IPv4(127, 0, 0, 1)}
	cert, err := x509.CreateCertificate(rand.Reader, self, self, signer.Public(), signer)
	if err != nil {
		return nil, err
	}
	parsed, err := x509.ParseCertificate(cert)
	return &authority{encode("CERTIFICATE", cert), encode("EC PRIVATE KEY", key), parsed, signer}, err
}

// issue returns a client certificate for the authority's own key.
func (a *authority) issue(user string, groups []string) ([]byte, error) {
	client := certificate(pkix.Name{CommonName: user, Organization: groups})
	client.ExtKeyUsage = []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}
	cert, err := x509.CreateCertificate(rand.Reader, client, a.parsed, a.signer.Public(), a.signer)
	return encode("CERTIFICATE", cert), err
}

func certificate(subject pkix.Name) *x509.Certificate {
	now := time.Now()
	return &x509.Certificate{Subject: subject, NotBefore: now.Add(-time.Hour), NotAfter: now.Add(24 * time.Hour), KeyUsage: x509.KeyUsageDigitalSignature}
}

func encode(kind string, der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})
}
