//go:build go1.21

package contractgate

import "contractgate/internal/host"

// UseMain makes the tests run the program's own main() and reach every server that it starts.
func UseMain(main func()) { host.UseMain(main) }
