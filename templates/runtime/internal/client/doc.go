//go:build go1.21

// Package client sends one request to the service, and shows it without its secrets.
package client
