package script

import (
	"slices"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/sim"
)

// The order in which sort calls a comparator shows when that prints, or is no consistent order. V8 has had two sorts.

type comparison func(a, b goja.Value) float64

// The longest arrays for which the steps of each sort are modelled.
const (
	longestTimSort   = 63 // one run, with no merging
	longestQuickSort = 1000
	longestInsertion = 10
)

func (r *Realm) supplySort(owner *goja.Object, m member) {
	stable := r.Model.Language.Builtins.StableSort
	r.around(owner, m.name, func(original goja.Value, call goja.FunctionCall) goja.Value {
		comparator, array := call.Argument(0), call.This.ToObject(r.VM)
		if !sim.Callable(comparator) && !stable {
			return r.Call(original, array)
		} else if !sim.Callable(comparator) {
			return r.Call(original, array, call.Arguments...)
		}
		compare := func(a, b goja.Value) float64 { return r.Call(comparator, nil, a, b).ToFloat() }
		sort, longest := quickSort, longestQuickSort
		if stable {
			sort, longest = r.binaryInsertion, longestTimSort
		}
		items, dense := elementsOf(array, longest)
		if !dense {
			return r.sortUnseen(original, array, compare)
		}
		sort(items, compare)
		for i, item := range items {
			sim.Must(array.Set(r.VM.ToValue(i).String(), item))
		}
		return array
	})
}

// elementsOf reports false for an array that is longer than that, or has holes or undefined.
func elementsOf(array *goja.Object, longest int) (items []goja.Value, dense bool) {
	length := array.Get("length")
	if length == nil || length.ToInteger() > int64(longest) {
		return nil, false
	}
	for i := range length.ToInteger() {
		item := array.GetIdx(i)
		if item == nil || goja.IsUndefined(item) {
			return nil, false
		}
		items = append(items, item)
	}
	return items, true
}

// sortUnseen uses goja's sort, and refuses a program that could tell.
func (r *Realm) sortUnseen(sort goja.Value, array *goja.Object, compare comparison) goja.Value {
	shown := r.Shown()
	return r.Call(sort, array, r.Function("", 2, func(pair goja.FunctionCall) goja.Value {
		order := compare(pair.Argument(0), pair.Argument(1))
		tie := order == 0 && !pair.Argument(0).SameAs(pair.Argument(1))
		if r.Shown() != shown || tie && !r.Model.Language.Builtins.StableSort {
			r.Refuse("Array.prototype.sort (" + r.Model.Name + ")")
		}
		return r.VM.ToValue(order)
	}))
}

// binaryInsertion is what TimSort does to a short array: it finds the run at the start, and inserts the rest into it.
func (r *Realm) binaryInsertion(items []goja.Value, compare comparison) {
	run := 1
	if len(items) >= max(2, r.Model.Language.Builtins.ShortSort) {
		descending := compare(items[1], items[0]) < 0
		for run = 2; run < len(items) && (compare(items[run], items[run-1]) < 0) == descending; {
			run++
		}
		if descending {
			slices.Reverse(items[:run])
		}
	}
	for ; run < len(items); run++ {
		pivot, left, right := items[run], 0, run
		for left < right {
			if middle := (left + right) / 2; compare(pivot, items[middle]) < 0 {
				right = middle
			} else {
				left = middle + 1
			}
		}
		copy(items[left+1:run+1], items[left:run])
		items[left] = pivot
	}
}

// quickSort is the sort of Node 10 and before. It goes into the shorter side first.
func quickSort(items []goja.Value, compare comparison) {
	for len(items) > longestInsertion {
		less, greater := partition(items, compare)
		if len(greater) < len(less) {
			less, greater = greater, less
		}
		quickSort(less, compare)
		items = greater
	}
	for i := 1; i < len(items); i++ {
		for j := i; j > 0 && compare(items[j-1], items[j]) > 0; j-- {
			items[j-1], items[j] = items[j], items[j-1]
		}
	}
}

// partition splits in three around the median of the first, middle and last items.
func partition(items []goja.Value, compare comparison) (less, greater []goja.Value) {
	middle, high := len(items)/2, len(items)-1
	least, pivot, most := items[0], items[high], items[middle]
	if compare(least, pivot) > 0 {
		least, pivot = pivot, least
	}
	if compare(least, most) >= 0 {
		least, pivot, most = most, least, pivot
	} else if compare(pivot, most) > 0 {
		pivot, most = most, pivot
	}
	items[0], items[high] = least, most
	items[middle], items[1] = items[1], pivot
	low := 1
	for i := 2; i < high; i++ {
		order := compare(items[i], pivot)
		if order > 0 {
			for order > 0 {
				if high--; high == i {
					return items[:low], items[high:]
				}
				order = compare(items[high], pivot)
			}
			items[i], items[high] = items[high], items[i]
		}
		if order < 0 {
			items[i], items[low] = items[low], items[i]
			low++
		}
	}
	return items[:low], items[high:]
}
