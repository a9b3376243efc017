# One set of flags for every target, so that they all share compiled packages.
export CGO_ENABLED := 0
export GOFLAGS := $(strip $(filter-out -trimpath,$(GOFLAGS)) -trimpath)

TAGS := e2e,bench

.PHONY: build test e2e bench fuzz race lint

# A static, stripped bin/rolefit, and its name as a kubectl plugin.
build:
	go build -ldflags='-s -w' -o bin/rolefit ./cmd/rolefit
	ln -sf rolefit bin/kubectl-rolefit

# Needs only Go.
test:
	go test ./...

# Real API servers and hosts, which micromamba installs on first use. Pick tests with: make e2e RUN=CoreDNS
# The tests mostly wait for servers, so more of them run at once than there may be cores.
e2e:
	go test -tags=e2e -count=1 -parallel=4 -timeout=30m -run='$(RUN)' ./tests/e2e/...

# Prints the table of docs/performance.md. Pick rows with: make bench RUN=fleet
bench:
	cd tests/bench && go test -tags=bench -count=1 -timeout=30m -run='TestBench/$(RUN)'

# Runs each fuzz target in turn. A find is saved under its package's testdata, where make test runs it from then on.
FUZZTIME ?= 10m
fuzz:
	grep -ro --include='*_test.go' '^func Fuzz[A-Za-z]*$(RUN)[A-Za-z]*' fn | while IFS=': ' read -r file _ target; do \
		go test "./$${file%/*}" -run='^$$' -fuzz="^$$target\$$" -fuzztime=$(FUZZTIME) -fuzzminimizetime=10x || exit; \
	done

# The race detector needs cgo, and so a C compiler.
race:
	CGO_ENABLED=1 go test -race -count=1 -run=Concurrently ./fn

include packaging/dist.mk

# The linter caches results by content but with absolute paths, so checkouts cannot share a cache.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
lint:
	go vet -tags=$(TAGS) ./...
	go -C examples/scan/operator vet ./...
	linter=$$(go run ./tests/internal/install golangci-lint) && "$$linter" run --build-tags=$(TAGS) ./... && \
		cd examples/scan/operator && "$$linter" run ./...
