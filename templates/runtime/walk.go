//go:build go1.21

package contractgate

import (
	"regexp"
	"slices"
	"sync"
)

// walker follows a body through its schema, so a recursive schema ends where the data does.
type walker struct {
	plan     *plan
	aspect   aspect
	branches map[branchVisit]*findings
}

type branchVisit struct {
	value  *value
	schema int
}

// position is where a value stands: its path, and the property that documents it, if one does.
type position struct {
	path     []string
	property *property
	field    *structQuery
	optional bool
}

func (r *Response) findingsOf(which aspect, schemaID int) *findings {
	if r.findings[which] == nil {
		if r.findings == nil {
			r.findings = map[aspect]*findings{}
		}
		r.findings[which] = newFindings()
		w := walker{loadPlan(), which, map[branchVisit]*findings{}}
		w.visit(r.json(), schemaID, position{}, r.findings[which])
	}
	return r.findings[which]
}

func (w *walker) visit(v *value, schemaID int, at position, into *findings) {
	documented := w.plan.Schemas[schemaID]
	if documented.Unreadable != "" {
		into.add(finding{path: at.path, documented: true, why: &failure{"not_in_spec", documented.Unreadable}})
		return
	}
	if w.aspect == typing {
		w.checkType(v, documented, at, into)
	}
	if v.kind == "object" {
		into.objects[schemaID] = true
	}
	switch {
	case !w.allows(documented, v):
	case len(documented.Variants) > 0:
		w.visitUnion(v, documented, at, into)
	case v.kind == "object":
		w.visitObject(v, documented, at.path, into)
	case v.kind == "array":
		w.visitItems(v, documented, at, into)
	}
	if documented.Items != nil && len(v.items) == 0 && (len(at.path) == 0 || len(w.plan.Schemas[*documented.Items].Properties) > 0) {
		into.empty[*documented.Items] = slices.Clone(at.path)
	}
}

func (w *walker) visitItems(v *value, documented *schema, at position, into *findings) {
	inside := position{path: with(at.path, itemsKey), field: at.field}
	for i, item := range v.items {
		if i < len(documented.Tuple) {
			w.visit(item, documented.Tuple[i], inside, into)
		} else if documented.Items != nil {
			into.entered[*documented.Items] = true
			w.visit(item, *documented.Items, inside, into)
		}
	}
}

func (w *walker) visitUnion(v *value, documented *schema, at position, into *findings) {
	if tag := v.fields[documented.Discriminator]; tag.isScalar() {
		if picked, ok := documented.Mapping[tag.scalar]; ok {
			w.visit(v, picked, at, into)
			return
		}
	}
	var branches []*findings
	for _, id := range documented.Variants {
		if !w.allows(w.plan.Schemas[id], v) {
			continue
		}
		key := branchVisit{v, id}
		if w.branches[key] == nil {
			w.branches[key] = newFindings()
			w.visit(v, id, at, w.branches[key])
		}
		branches = append(branches, w.branches[key])
	}
	into.addAgreed(branches)
}

func (w *walker) visitObject(v *value, documented *schema, path []string, into *findings) {
	if w.aspect == presence {
		w.checkPresence(v, documented, path, into)
	}
	for _, key := range v.keys {
		field := &structQuery{object: v, key: key, schemaName: documented.Name}
		if known := documented.property(key); known != nil {
			w.visit(v.fields[key], known.Schema, position{with(path, key), known, field, !known.Required}, into)
		} else if documented.Values != nil && !documented.matchesPattern(key) {
			w.visit(v.fields[key], *documented.Values, position{path: with(path, mapKey+key), optional: true}, into)
		}
	}
}

func (s *schema) property(name string) *property {
	for i := range s.Properties {
		if s.Properties[i].Name == name {
			return &s.Properties[i]
		}
	}
	return nil
}

var patterns sync.Map

// A pattern that Go cannot compile might match, so it is taken to.
func (s *schema) matchesPattern(key string) bool {
	return slices.ContainsFunc(s.Patterns, func(source string) bool {
		compiled, known := patterns.Load(source)
		if !known {
			compiled, _ = regexp.Compile(source)
			patterns.Store(source, compiled)
		}
		pattern := compiled.(*regexp.Regexp)
		return pattern == nil || pattern.MatchString(key)
	})
}
