//go:build go1.21

package guard

import (
	"context"
	"encoding/binary"
	"io"
	"net"
	"strings"
	"sync"
	"time"
)

// nameServers holds the addresses that the guard itself asks about allowed names.
var nameServers sync.Map

var systemResolver = &net.Resolver{PreferGo: true, Dial: dialSystemServer}

func dialSystemServer(ctx context.Context, network, address string) (net.Conn, error) {
	nameServers.Store(address, true)
	return new(net.Dialer).DialContext(ctx, network, address)
}

// dialNameServer answers one DNS question in this process, framed as over TCP.
func dialNameServer(ctx context.Context, _, address string) (net.Conn, error) {
	client, server := net.Pipe()
	go func() {
		defer server.Close()
		var length uint16
		binary.Read(server, binary.BigEndian, &length)
		query := make([]byte, length)
		if _, err := io.ReadFull(server, query); err == nil {
			reply := answer(ctx, query, address)
			server.Write(append(binary.BigEndian.AppendUint16(nil, uint16(len(reply))), reply...))
		}
	}()
	return client, nil
}

const (
	headerBytes     = 12
	typeA, typeAAAA = 1, 28
	noSuchName      = 3
)

func answer(ctx context.Context, query []byte, systemServer string) []byte {
	var labels []string
	end := headerBytes
	for ; query[end] != 0; end += 1 + int(query[end]) {
		labels = append(labels, string(query[end+1:end+1+int(query[end])]))
	}
	host, wanted := strings.ToLower(strings.Join(labels, ".")), query[end+1:end+3]
	// The reply repeats the id and the question, and says that it is an answer from a recursive server.
	reply := append([]byte{query[0], query[1], 0x81, 0x80, 0, 1, 0, 0, 0, 0, 0, 0}, query[headerBytes:end+5]...)
	// Go then asks for the name as the service wrote it, which is the one to judge.
	if hasSearchDomain(host) && !isListed(host) {
		reply[3] |= noSuchName
		return reply
	}
	size := map[uint16]int{typeA: net.IPv4len, typeAAAA: net.IPv6len}[binary.BigEndian.Uint16(wanted)]
	if size == 0 && isAllowedName(host) {
		return forward(ctx, query, systemServer)
	}
	if size == 0 {
		refuse(host)
		reply[3] |= noSuchName
		return reply
	}
	addresses, err := resolve(ctx, nil, "", host)
	if err != nil {
		reply[3] |= noSuchName
	}
	for _, each := range addresses {
		if len(each.IP) == size {
			reply[7]++
			// A record points back at the question's name, and lives for a minute.
			reply = append(append(reply, 0xc0, headerBytes, wanted[0], wanted[1], 0, 1, 0, 0, 0, 60, 0, byte(size)), each.IP...)
		}
	}
	return reply
}

func hasSearchDomain(name string) bool {
	for _, line := range linesOf("/etc/resolv.conf") {
		for _, domain := range line[1:] {
			if (line[0] == "search" || line[0] == "domain") && strings.HasSuffix(name, "."+strings.TrimSuffix(domain, ".")) {
				return true
			}
		}
	}
	return false
}

func forward(ctx context.Context, query []byte, server string) []byte {
	connection, err := dialSystemServer(ctx, "udp", server)
	if err != nil {
		return nil
	}
	defer connection.Close()
	connection.SetDeadline(time.Now().Add(5 * time.Second))
	connection.Write(query)
	reply := make([]byte, 4096)
	length, _ := connection.Read(reply)
	return reply[:length]
}
