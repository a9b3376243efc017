PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST ?= dist

# An archive for each platform, their checksums, and a Krew manifest for the address DIST_URL.
# Pick with: make dist PLATFORMS=linux/arm64
.PHONY: dist
dist:
	go run ./packaging/archive '$(DIST)' $(PLATFORMS)
