//go:build go1.21

package guard

import (
	"context"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

var (
	// allowedAddresses holds what allowed names resolved to, and names the name behind each address.
	allowedAddresses, names sync.Map

	placeholders = struct {
		sync.Mutex
		byHost map[string]netip.Addr
		last   netip.Addr
	}{byHost: map[string]netip.Addr{}, last: netip.MustParseAddr("198.18.0.0")}
)

func isListed(host string) bool {
	return slices.ContainsFunc(Settings.AllowHosts, func(each string) bool {
		return each == "*" || each == host || strings.HasPrefix(each, "*.") && strings.HasSuffix(host, each[1:])
	})
}

func isAllowedName(host string) bool {
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || isListed(host)
}

func isAllowedAddress(ip netip.Addr) bool {
	_, wasResolved := allowedAddresses.Load(ip)
	return wasResolved || isListed(ip.String()) || isInHostsFile(ip)
}

// LookupHost answers from the hosts file without asking anybody. The machine's own name there allows nothing.
func isInHostsFile(ip netip.Addr) bool {
	own, _ := os.Hostname()
	return slices.ContainsFunc(linesOf("/etc/hosts"), func(line []string) bool {
		return line[0] == ip.String() && !slices.Contains(line, own) && slices.ContainsFunc(line[1:], isAllowedName)
	})
}

func linesOf(file string) (lines [][]string) {
	content, _ := os.ReadFile(file)
	for _, line := range strings.Split(string(content), "\n") {
		if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) != "" {
			lines = append(lines, strings.Fields(line))
		}
	}
	return lines
}

func nameOf(ip netip.Addr) string {
	if name, ok := names.Load(ip); ok {
		return name.(string)
	}
	return ip.String()
}

// resolve looks up only an allowed name. Any other gets an address of a reserved range, so that the decision falls
// at the connection, whose port may be the database's.
func resolve(ctx context.Context, _ lookUpFunc, _, host string) ([]net.IPAddr, error) {
	host = strings.ToLower(strings.TrimSuffix(host, "."))
	if !isAllowedName(host) {
		return placeholderFor(host), nil
	}
	if Settings.Database != nil && !strings.Contains(host, ".") {
		// The name may be that of a container in a compose file, which nothing here answers for.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 500*time.Millisecond)
		defer cancel()
	}
	found, err := systemResolver.LookupHost(ctx, host)
	if err != nil && Settings.Database != nil && !strings.Contains(host, ".") {
		return placeholderFor(host), nil
	}
	var addresses []net.IPAddr
	for _, each := range found {
		if ip, err := netip.ParseAddr(each); err == nil {
			allowedAddresses.Store(ip.Unmap(), true)
			names.Store(ip.Unmap(), host)
			addresses = append(addresses, net.IPAddr{IP: ip.AsSlice(), Zone: ip.Zone()})
		}
	}
	return addresses, err
}

func placeholderFor(host string) []net.IPAddr {
	placeholders.Lock()
	defer placeholders.Unlock()
	if _, known := placeholders.byHost[host]; !known {
		placeholders.last = placeholders.last.Next()
		placeholders.byHost[host] = placeholders.last
		names.Store(placeholders.last, host)
	}
	return []net.IPAddr{{IP: placeholders.byHost[host].AsSlice()}}
}
