//go:build !js

package site

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"syscall"
)

// Listen claims an address, and explains a busy port.
func Listen(ctx context.Context, addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("the port of %s is already in use: stop the program that has it, or let zxnim pick a free port with --addr 127.0.0.1:0", addr)
	}
	return listener, err
}

// refuseOtherHosts serves only a request for this machine: by its number, as localhost, or by the
// name in addr. Any web site could otherwise point a name of its own here, and read the program.
func refuseOtherHosts(addr string, listening net.IP, site http.Handler) http.Handler {
	nameOf := func(hostPort string) string {
		return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostPort}).Hostname()), ".")
	}
	names := []string{"localhost", nameOf(addr)}
	if own, err := os.Hostname(); err == nil && listening.IsUnspecified() {
		names = append(names, nameOf(own), nameOf(own)+".local")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := nameOf(r.Host)
		ip := net.ParseIP(name)
		if ip.IsLoopback() || ip != nil && !listening.IsLoopback() || name != "" && slices.Contains(names, name) {
			site.ServeHTTP(w, r)
			return
		}
		http.Error(w, "zxnim web does not answer to this name. Open the address that it printed.", http.StatusForbidden)
	})
}

// Addresses returns where a browser finds a listener. For one that listens on every
// address, others lists those that a phone on the same network can use.
func Addresses(listener net.Listener) (here string, others []string) {
	var own []netip.Addr
	interfaces, _ := net.Interfaces() // without them, there is still the address for this machine
	for _, network := range interfaces {
		addrs, _ := network.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && network.Flags&net.FlagRunning != 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	return addresses(listener.Addr().(*net.TCPAddr).AddrPort(), own)
}

// addresses leaves out IPv6, which nobody types on a phone, unless there is nothing else.
func addresses(listening netip.AddrPort, own []netip.Addr) (here string, others []string) {
	url := func(addr netip.Addr) string {
		return "http://" + netip.AddrPortFrom(addr.Unmap(), listening.Port()).String() + "/"
	}
	if !listening.Addr().Unmap().IsUnspecified() {
		return url(listening.Addr()), nil
	}
	var long []string
	for _, addr := range own {
		if addr.IsGlobalUnicast() && addr.Is4() {
			others = append(others, url(addr))
		} else if addr.IsGlobalUnicast() {
			long = append(long, url(addr))
		}
	}
	if others == nil {
		others = long
	}
	return url(netip.AddrFrom4([4]byte{127, 0, 0, 1})), others
}
