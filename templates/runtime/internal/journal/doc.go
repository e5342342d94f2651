//go:build go1.21

// Package journal keeps what has been sent and seen, so that a restarted service goes on from there.
package journal
