//go:build go1.21

// Package reach performs the plan's steps. It finds the base path, logs in, and creates the
// resources whose ids a request needs.
package reach
