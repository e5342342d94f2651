//go:build go1.21

// Package host starts the service in this process, and sees which of its lines write each response.
package host
