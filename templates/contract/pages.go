package contract

import (
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const contractMostPages = 500

// PagesByNumber reads every page of the list at a pointer. second is the number of the second page.
func (r *contractRequest) PagesByNumber(list, parameter string, second int) *contractAnswer {
	return r.pages(list, parameter, false, func(_ *contractAnswer, read, _ int) string {
		return strconv.Itoa(second + read - 1)
	})
}

// PagesByOffset reads every page, each from where the one before it ended.
func (r *contractRequest) PagesByOffset(list, parameter string) *contractAnswer {
	return r.pages(list, parameter, false, func(_ *contractAnswer, read, size int) string {
		return strconv.Itoa(read * size)
	})
}

var contractNextLink = regexp.MustCompile(`<([^>]*)>[^,<]*rel="?next`)

// PagesByCursor reads every page. The cursor is in the header of that name, or else the last value at that pointer.
// It may stand in a link to the next page.
func (r *contractRequest) PagesByCursor(list, parameter, from string) *contractAnswer {
	return r.pages(list, parameter, true, func(page *contractAnswer, _, _ int) (cursor string) {
		if cursor = page.Headers.Get(from); strings.HasPrefix(from, "/") {
			for _, each := range page.At(from).values {
				cursor = contractText(each)
			}
		} else if link := contractNextLink.FindStringSubmatch(cursor); link != nil {
			cursor = link[1]
		} else if from == "Link" {
			return ""
		}
		if link, err := url.Parse(cursor); err == nil && link.Query().Has(parameter) {
			return link.Query().Get(parameter)
		}
		return cursor
	})
}

// pages gives the first page's answer, with the items of all pages in its list.
func (r *contractRequest) pages(list, parameter string, byCursor bool, next func(page *contractAnswer, read, size int) string) *contractAnswer {
	first := r.Send()
	if first.Status/100 != 2 {
		return first
	}
	page, items := first, first.At(list+"/*").values
	all, size, query, seen := items, len(items), r.query, map[string]bool{}
	for read := 1; len(items) > 0 && (byCursor || len(items) >= size); read++ {
		value := next(page, read, size)
		if value == "" {
			break
		}
		if seen[value] || read == contractMostPages {
			first.endless = true
			break
		}
		seen[value], r.query = true, append(slices.Clone(query), [2]string{parameter, value})
		// A service may answer a number past the end with a 404, or with its last page again.
		if page = r.Send(); page.Status == 404 && !byCursor {
			break
		} else if page.Status/100 != 2 {
			return page
		}
		earlier := items
		if items = page.At(list + "/*").values; !byCursor && reflect.DeepEqual(items, earlier) {
			break
		}
		all = append(all, items...)
	}
	r.api.outcome.Status, first.paged = first.Status, map[string][]any{list + "/*": all}
	return first
}

// WantLastPage fails if the pages never end.
func (a *contractAnswer) WantLastPage() {
	a.request.api.t.Helper()
	if a.endless {
		a.fail("pages that end", "a next page for ever")
	}
}
