//go:build go1.21

package contractgate

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
)

const madeUpSecret = "made-up-0f3a9c71e5b2d846"

// badge is one way to present credentials with a request.
type badge struct {
	query, headers, cookies []input
	// prefixes holds the choice made for each scheme whose prefix the spec leaves open.
	prefixes map[string]int
}

func (b badge) isEmpty() bool { return len(b.query)+len(b.headers)+len(b.cookies) == 0 }

func (b *badge) add(each scheme, secret string, prefix int) {
	if each.Basic {
		secret = base64.StdEncoding.EncodeToString([]byte(secret))
	}
	if chosen := each.Prefixes[prefix]; !strings.HasPrefix(strings.ToLower(secret), strings.ToLower(chosen)) {
		secret = chosen + secret
	}
	place := map[string]*[]input{"query": &b.query, "header": &b.headers, "cookie": &b.cookies}[each.In]
	if !hasInput(*place, each.Key) {
		*place = append(*place, input{Name: each.Key, Value: secret, secret: true})
	}
}

func hasInput(inputs []input, name string) bool {
	return slices.ContainsFunc(inputs, func(each input) bool { return strings.EqualFold(each.Name, name) })
}

// badges lists what to try, in order: what the spec asks for, everything at hand, each alone, none.
func (s *session) badges(op *operation) (found []badge) {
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
	seen := map[string]bool{}
	for _, each := range append(s.badgesOf(sets), badge{}) {
		if key := fmt.Sprint(each.query, each.headers, each.cookies); !seen[key] {
			seen[key], found = true, append(found, each)
		}
	}
	return found
}

func (s *session) badgesOf(sets [][]string) (found []badge) {
	for _, names := range sets {
		for shift, more := 0, true; more; shift++ {
			made := badge{cookies: slices.Clone(s.cookies), prefixes: map[string]int{}}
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

func (s *session) madeUpBadge(names []string) (made badge) {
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

// carrying gives the request with the badge in place of any input of the same name.
func (o *outgoing) carrying(b badge) *outgoing {
	merge := func(own, added []input) []input {
		added = slices.DeleteFunc(slices.Clone(added), func(each input) bool { return strings.EqualFold(each.Name, o.varies) })
		kept := slices.DeleteFunc(slices.Clone(own), func(each input) bool { return hasInput(added, each.Name) })
		return append(kept, added...)
	}
	merged := *o
	merged.query, merged.headers, merged.cookies = merge(o.query, b.query), merge(o.headers, b.headers), merge(o.cookies, b.cookies)
	return &merged
}

// anonymous prepares a request without a credential from any source. What only may be one is kept
// for a public operation and withheld from a secured one, so that a wrong guess confirms nothing.
func (s *session) anonymous(op *operation, planned request, within *scope) *outgoing {
	f := s.fillerFor(op.Key, within)
	f.keyless = !op.isPublic()
	out := f.prepare(planned)
	strip := func(inputs []input) []input {
		return slices.DeleteFunc(inputs, func(each input) bool { return each.secret && (f.keyless || !each.unsure) })
	}
	out.query, out.headers, out.cookies = strip(out.query), strip(out.headers), strip(out.cookies)
	return out
}

func (o *outgoing) secrets() (found []string) {
	for _, inputs := range [][]input{o.query, o.headers, o.cookies} {
		for _, each := range inputs {
			if each.secret {
				found = append(found, each.Name+"="+each.Value)
			}
		}
	}
	return found
}
