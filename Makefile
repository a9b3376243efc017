# One set of flags for every target, so that they all share compiled packages.
export CGO_ENABLED := 0
export GOFLAGS := $(strip $(filter-out -trimpath,$(GOFLAGS)) -trimpath)

TAGS := e2e,bench

.PHONY: build test e2e lint

# A static, stripped bin/rolefit.
build:
	go build -ldflags='-s -w' -o bin/rolefit ./cmd/rolefit

# Needs only Go.
test:
	go test ./...

# Real API servers and hosts, which micromamba installs on first use. Pick tests with: make e2e RUN=CoreDNS
# The tests mostly wait for servers, so more of them run at once than there may be cores.
e2e:
	go test -tags=e2e -count=1 -parallel=4 -timeout=30m -run='$(RUN)' ./tests/e2e/...

include packaging/dist.mk

lint:
	go vet -tags=$(TAGS) ./...
	linter=$$(go run ./tests/internal/install golangci-lint) && "$$linter" run --build-tags=$(TAGS) ./...
