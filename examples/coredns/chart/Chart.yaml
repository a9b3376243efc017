apiVersion: v2
name: coredns
description: CoreDNS, with a ClusterRole that has fallen behind the image
version: 0.1.0
