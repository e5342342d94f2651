//go:build go1.21

package guard

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	_ "unsafe" // for go:linkname
)

type lookUpFunc = func(ctx context.Context, network, host string) ([]net.IPAddr, error)

//go:linkname connectHook net.connectFunc
var connectHook func(int, syscall.Sockaddr) error

//go:linkname listenHook net.listenFunc
var listenHook func(int, int) error

//go:linkname lookUpHook net.testHookLookupIP
var lookUpHook func(ctx context.Context, lookUp lookUpFunc, network, host string) ([]net.IPAddr, error)

// A variable that the package net no longer has would link all the same, and be nil.
func hooksExist() bool { return connectHook != nil && listenHook != nil && lookUpHook != nil }

// Listeners gets the address of each TCP socket on which the service listens.
var Listeners = make(chan netip.AddrPort, 256)

var ownPorts sync.Map

func guardNetwork() {
	connectHook, listenHook, lookUpHook = connect, listen, resolve
	// LookupHost passes no hook, so its questions go to a name server in this process.
	net.DefaultResolver.PreferGo, net.DefaultResolver.Dial = true, dialNameServer
}

func listen(socket, backlog int) error {
	err := syscall.Listen(socket, backlog)
	bound, _ := syscall.Getsockname(socket)
	if address := addressOf(bound); err == nil && address.IsValid() {
		AddOwnPort(int(address.Port()))
		select {
		case Listeners <- address:
		default:
		}
	}
	return err
}

// AddOwnPort marks a port of this process. A connection to it reaches no other store of data.
func AddOwnPort(port int) { ownPorts.Store(port, true) }

func addressOf(socket syscall.Sockaddr) netip.AddrPort {
	switch address := socket.(type) {
	case *syscall.SockaddrInet4:
		return netip.AddrPortFrom(netip.AddrFrom4(address.Addr), uint16(address.Port))
	case *syscall.SockaddrInet6:
		return netip.AddrPortFrom(netip.AddrFrom16(address.Addr).Unmap(), uint16(address.Port))
	}
	return netip.AddrPort{}
}

func connect(socket int, to syscall.Sockaddr) error {
	if database := towardsDatabase(to); database != nil {
		return syscall.Connect(socket, database)
	}
	if local, ok := to.(*syscall.SockaddrUnix); ok {
		if kind(socket) == syscall.SOCK_STREAM {
			tellOnce("connected", local.Name)
		}
		return syscall.Connect(socket, to)
	}
	address := addressOf(to)
	ip, port := address.Addr(), int(address.Port())
	host, isLocal := nameOf(ip), ip.IsLoopback() || ip.IsUnspecified()
	target := net.JoinHostPort(host, strconv.Itoa(port))
	_, isNameServer := nameServers.Load(address.String())
	if !isNameServer && (!isLocal && !isAllowedAddress(ip) || isProxy(target, isLocal)) {
		return refuse(host)
	}
	if _, isOwn := ownPorts.Load(port); !(isOwn && isLocal) && !isNameServer && kind(socket) == syscall.SOCK_STREAM {
		tellOnce("connected", target)
	}
	return syscall.Connect(socket, to)
}

func kind(socket int) int {
	found, _ := syscall.GetsockoptInt(socket, syscall.SOL_SOCKET, syscall.SO_TYPE)
	return found
}

func isProxy(target string, isLocal bool) bool {
	_, port, _ := net.SplitHostPort(target)
	return slices.Contains(Settings.Proxies, target) || isLocal && slices.Contains(Settings.Proxies, "localhost:"+port)
}

// towardsDatabase gives the address of the gate's own database, in place of one that is PostgreSQL's.
func towardsDatabase(to syscall.Sockaddr) syscall.Sockaddr {
	database := Settings.Database
	if database == nil {
		return nil
	}
	isMeant := func(port int) bool { return port == database.Port || slices.Contains(database.Ports, port) }
	switch address := to.(type) {
	case *syscall.SockaddrUnix:
		if strings.Contains(address.Name, ".s.PGSQL.") {
			return &syscall.SockaddrUnix{Name: database.Socket}
		}
	case *syscall.SockaddrInet4:
		if isMeant(address.Port) {
			return &syscall.SockaddrInet4{Port: database.Port, Addr: [4]byte{127, 0, 0, 1}}
		}
	case *syscall.SockaddrInet6:
		if isMeant(address.Port) {
			return &syscall.SockaddrInet6{Port: database.Port, Addr: netip.MustParseAddr("::ffff:127.0.0.1").As16()}
		}
	}
	return nil
}

func refuse(host string) error {
	tellOnce("refused", host)
	noteRefusal(host)
	return fmt.Errorf("Contract Gate refused the connection, because allow-hosts does not list %s", host)
}
