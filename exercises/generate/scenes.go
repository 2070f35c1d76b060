package generate

import (
	"strings"
	"sync"

	"loopquiz/internal/i18n"
)

// A scene lends a program its title, its labels and its names. The labels are things, in no natural order,
// and none is the start of another.
type scene struct {
	title  i18n.Message
	labels []string
}

var scenes = sync.OnceValue(func() []scene {
	of := func(title i18n.Message, labels string) scene { return scene{title, strings.Fields(labels)} }
	return []scene{
		of(i18n.M("A web shop"), "cart coupon price stock tax order invoice address wallet receipt gift refund"),
		of(i18n.M("A mail client"), "draft reply sender subject folder spam inbox contact filter archive quota badge"),
		of(i18n.M("A music player"), "track album cover lyrics volume artist genre radio chart tempo song rating"),
		of(i18n.M("A travel planner"), "flight hotel seat ticket visa route gate fare meal luggage taxi guide"),
		of(i18n.M("A weather app"), "wind rain snow radar frost city cloud fog tide pollen storm moon"),
		of(i18n.M("A video game"), "score level enemy sprite sound bonus player shield coin boss quest armor"),
		of(i18n.M("A blog"), "story title author tag comment image feed theme menu footer link likes"),
		of(i18n.M("A banking app"), "balance card loan rate fee payee limit budget salary bill fund savings"),
		of(i18n.M("A school portal"), "course grade exam essay room tutor notes book club lab diary roster"),
		of(i18n.M("A recipe site"), "recipe sauce salad soup rice bread spice oven pasta tea noodles fruit"),
		of(i18n.M("A smart home"), "lamp door heater camera alarm fan blinds garage meter lock plug kettle"),
		of(i18n.M("A chat room"), "avatar emoji group friend status sticker topic invite profile voice photo draft"),
		of(i18n.M("A fitness tracker"), "steps pulse weight goal pace medal route coach water diet streak swim"),
		of(i18n.M("A drawing tool"), "brush layer color canvas shape grid font zoom mask ruler pencil stamp"),
	}
})

// verbs start the names of functions.
const verbs = "load save check update refresh prepare show restore"
