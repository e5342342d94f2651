//go:build go1.21

package reach

import (
	"encoding/base64"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

const madeUpSecret = "made-up-0f3a9c71e5b2d846"

// credentialSet is one way to present credentials with a request.
type credentialSet struct {
	query, headers, cookies []client.Input
	// prefixes holds the choice made for each scheme whose prefix the spec leaves open.
	prefixes map[string]int
}

func (b credentialSet) isEmpty() bool { return len(b.query)+len(b.headers)+len(b.cookies) == 0 }

func (b credentialSet) equals(other credentialSet) bool {
	return slices.Equal(b.query, other.query) && slices.Equal(b.headers, other.headers) && slices.Equal(b.cookies, other.cookies)
}

func (b *credentialSet) add(each protocol.Scheme, secret string, prefix int) {
	if each.Basic {
		secret = base64.StdEncoding.EncodeToString([]byte(secret))
	}
	if chosen := each.Prefixes[prefix]; !strings.HasPrefix(strings.ToLower(secret), strings.ToLower(chosen)) {
		secret = chosen + secret
	}
	place := map[string]*[]client.Input{"query": &b.query, "header": &b.headers, "cookie": &b.cookies}[each.In]
	if !hasInput(*place, each.Key) {
		*place = append(*place, client.Input{Name: each.Key, Value: secret, Secret: true})
	}
}

func hasInput(inputs []client.Input, name string) bool {
	return slices.ContainsFunc(inputs, func(each client.Input) bool { return strings.EqualFold(each.Name, name) })
}

// credentialSets lists what to try, in order: what the spec asks for, everything at hand, each alone, none.
func (s *Session) credentialSets(op *protocol.Operation) (found []credentialSet) {
	var held []string
	for _, each := range s.plan.Schemes {
		if _, ok := s.credentials[each.Name]; ok {
			held = append(held, each.Name)
		}
	}
	var sets [][]string
	for _, names := range op.Security {
		if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(held, name) }) {
			sets = append(sets, names)
		}
	}
	sets = append(sets, held)
	for _, name := range held {
		sets = append(sets, []string{name})
	}
	for _, each := range append(s.credentialSetsOf(slices.CompactFunc(sets, slices.Equal[[]string])), credentialSet{}) {
		if !slices.ContainsFunc(found, each.equals) {
			found = append(found, each)
		}
	}
	return found
}

func (s *Session) credentialSetsOf(sets [][]string) (found []credentialSet) {
	for _, names := range sets {
		for shift, more := 0, true; more; shift++ {
			made := credentialSet{cookies: slices.Clone(s.cookies), prefixes: map[string]int{}}
			more = false
			for _, each := range s.plan.Schemes {
				if slices.Contains(names, each.Name) {
					made.prefixes[each.Name] = (s.prefixes[each.Name] + shift) % len(each.Prefixes)
					made.add(each, s.credentials[each.Name], made.prefixes[each.Name])
					more = more || shift+1 < len(each.Prefixes)
				}
			}
			found = append(found, made)
		}
	}
	return found
}

func (s *Session) madeUpCredentials(names []string) (made credentialSet) {
	for _, each := range s.plan.Schemes {
		if slices.Contains(names, each.Name) {
			secret := madeUpSecret
			if each.Basic {
				secret = "nobody:" + secret
			}
			made.add(each, secret, s.prefixes[each.Name])
		}
	}
	return made
}

// attachTo gives the request with the credentials in place of any input of the same name.
func (b credentialSet) attachTo(o *client.Request) *client.Request {
	merge := func(own, added []client.Input) []client.Input {
		added = slices.DeleteFunc(slices.Clone(added), func(each client.Input) bool { return strings.EqualFold(each.Name, o.Varies) })
		kept := slices.DeleteFunc(slices.Clone(own), func(each client.Input) bool { return hasInput(added, each.Name) })
		return append(kept, added...)
	}
	merged := *o
	merged.Query, merged.Headers, merged.Cookies = merge(o.Query, b.query), merge(o.Headers, b.headers), merge(o.Cookies, b.cookies)
	return &merged
}

// anonymous prepares a request without a credential from any source. What only may be one is kept
// for a public operation and withheld from a secured one, so that a wrong guess confirms nothing.
func (f *filler) anonymous(op *protocol.Operation, planned protocol.Request) *client.Request {
	f.keyless = !op.IsPublic()
	out := f.prepare(planned)
	strip := func(inputs []client.Input) []client.Input {
		return slices.DeleteFunc(inputs, func(each client.Input) bool { return each.Secret && (f.keyless || !each.Unsure) })
	}
	out.Query, out.Headers, out.Cookies = strip(out.Query), strip(out.Headers), strip(out.Cookies)
	for _, each := range f.session.cookies {
		if run.IsCSRFName(each.Name) {
			out.Cookies = append(out.Cookies, client.Input{Name: each.Name, Value: each.Value})
		}
	}
	return out
}

// onlyCredentials gives the real credentials of these schemes and no others, if the run has them all.
func (s *Session) onlyCredentials(names []string) (some credentialSet, ok bool) {
	for _, each := range s.plan.Schemes {
		if secret, held := s.credentials[each.Name]; slices.Contains(names, each.Name) {
			if !held {
				return some, false
			}
			some.add(each, secret, s.prefixes[each.Name])
		}
	}
	return some, true
}
