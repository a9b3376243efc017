# In a checkout: docker build --file packaging/argocd/Dockerfile --tag rolefit-argocd:0.1.0 .
# Set ARGOCD_VERSION to yours. Its image brings the helm, kustomize and git that it renders with.
ARG ARGOCD_VERSION=v3.5.1

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ARG TARGETARCH
WORKDIR /src
COPY go.mod go.sum ./
COPY cmd cmd
COPY fn fn
COPY knowledge knowledge
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags='-s -w' -o /rolefit ./cmd/rolefit

FROM quay.io/argoproj/argocd:${ARGOCD_VERSION}
COPY --from=build /rolefit /usr/local/bin/rolefit
USER 999
