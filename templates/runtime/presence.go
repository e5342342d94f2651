//go:build go1.21

package contractgate

import (
	"slices"
)

func (w *walker) checkPresence(object *value, documented *schema, path []string, into *findings) {
	undocumented := slices.DeleteFunc(slices.Clone(object.keys), func(key string) bool {
		return documented.property(key) != nil || documented.matchesPattern(key)
	})
	standsIn := map[string]finding{}
	for i := range documented.Properties {
		promised := &documented.Properties[i]
		found := finding{path: with(path, promised.Name), documented: true, held: object.fields[promised.Name] != nil}
		if !found.held {
			var standIn string
			if standIn = w.judgeAbsence(object, documented, promised, undocumented, &found); standIn != "" {
				standsIn[standIn] = found
			}
		}
		into.add(found)
	}
	for _, key := range undocumented {
		found, isStandIn := standsIn[key]
		found.path, found.documented = with(path, key), false
		switch {
		case isStandIn:
		case documented.Values != nil:
			found.path, found.documented, found.held = with(path, mapKey+key), true, true
		case documented.Closed || w.plan.ForbidUndocumented && !documented.Open && len(documented.Types)+len(documented.Properties) > 0:
			found.field = &structQuery{object: object, key: key, schemaName: documented.Name}
			found.breach = &located{Place: documented.Place, Cause: key, Breach: Breach{
				"undocumented", showPath(found.path), "no " + subjectOf(found.path), "the response has it",
			}}
		default:
			found.held = true
		}
		into.add(found)
	}
}

// judgeAbsence fills in the finding for a documented field that is absent, and gives its stand-in, if any.
func (w *walker) judgeAbsence(object *value, documented *schema, promised *property, undocumented []string, found *finding) (standIn string) {
	subject := subjectOf(found.path)
	if promised.WriteOnly {
		found.why = &failure{"not_observed", subject + " is writeOnly, so no response has to hold it."}
		return ""
	}
	found.field = &structQuery{object: object, schemaName: documented.Name}
	broken := func(reason, observed, cause string) {
		found.breach = &located{Place: promised.Place, Cause: cause, Breach: Breach{reason, showPath(found.path), subject, observed}}
	}
	certain, testimony := promised.Required || w.plan.RequireOptional, undecided
	if !promised.Required {
		testimony = sourceIndex().testimony(object.keys, promised.Name)
	}
	if testimony != hasField {
		// Among the free keys of a map, a longer name is no sign of a rename.
		standIn = w.standIn(object, promised, undocumented, testimony == lacksField || !documented.Open && documented.Values == nil)
	}
	switch {
	case standIn != "":
		found.field.key = standIn
		broken("renamed", "the response has "+quoted(standIn)+" instead", promised.Name+" "+standIn)
	case testimony != hasField && len(undocumented) > 0 && len(undocumented) == len(object.keys) && documented.Values == nil:
		broken("wrapped", "the response has none of these, only "+quotedList(undocumented), quotedList(undocumented))
		var names []string
		for _, each := range documented.Properties {
			names = append(names, each.Name)
		}
		found.breach.Place = documented.Place
		found.breach.Documented = quotedList(names) + " in " + subjectOf(found.path[:len(found.path)-1])
	case certain:
		found.field.key = promised.Name
		broken("missing", "the response lacks it", promised.Name)
		if promised.Required {
			found.breach.Documented += " as required"
		}
	case testimony == lacksField:
		broken("dropped", "the response lacks it, and so does the Go struct behind it", promised.Name)
	default:
		found.why = &failure{"not_observed", subject + " is optional and was not sent. Give values that make it appear, or set require-optional."}
	}
	return standIn
}

// standIn finds an undocumented key that equals the absent one apart from case and separators, or
// that has its type and begins with its words.
func (w *walker) standIn(object *value, absent *property, undocumented []string, mayBeLonger bool) string {
	wanted, documented := words(absent.Name), w.plan.Schemas[absent.Schema]
	if len(undocumented) == 0 || len(wanted) == 0 {
		return ""
	}
	if i := slices.IndexFunc(undocumented, func(key string) bool { return plain(key) == plain(absent.Name) }); i >= 0 {
		return undocumented[i]
	}
	for _, key := range undocumented {
		sent, field := words(key), object.fields[key]
		hasType := field.kind != "null" && len(w.typesOf(documented)) > 0 && w.allows(documented, field)
		if mayBeLonger && hasType && len(sent) > len(wanted) && slices.Equal(sent[:len(wanted)], wanted) {
			return key
		}
	}
	return ""
}
