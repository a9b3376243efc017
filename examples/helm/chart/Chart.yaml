apiVersion: v2
name: shared-role
description: CoreDNS, with an old ClusterRole that a second account shares
version: 0.1.0
