//go:build go1.21

// Package words splits names into words, and quotes and shortens text for messages.
package words
