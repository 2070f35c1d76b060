package model

// NodeTraits are the ways in which the event loop differs between versions of Node.
type NodeTraits struct {
	// DrainsEachCallback runs ticks and microtasks after each timer and immediate, not after each batch.
	DrainsEachCallback bool
}

var (
	node8Loop  = NodeTraits{}
	node10Loop = NodeTraits{}
	node11Loop = NodeTraits{DrainsEachCallback: true}
	node22Loop = NodeTraits{DrainsEachCallback: true}
	node26Loop = NodeTraits{DrainsEachCallback: true}
)
