package node

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/pbkdf2"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"hash"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/clock"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

const (
	unmodelledCrypto = "Certificate Cipher Cipheriv Decipher Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash Hmac KeyObject Sign " +
		"Verify X509Certificate Credentials DEFAULT_ENCODING argon2 argon2Sync checkPrime checkPrimeSync constants createCipher " +
		"createCipheriv createCredentials createDecipher createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH " +
		"createMac createPrivateKey createPublicKey createSecretKey createSign createVerify decapsulate diffieHellman encapsulate fips " +
		"generateKey generateKeyPair generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCipherInfo getCiphers " +
		"getCurves getDiffieHellman getFips getHashes getMacs getRandomValues hash hkdf hkdfSync parsePKCS12 privateDecrypt " +
		"privateEncrypt prng pseudoRandomBytes publicDecrypt publicEncrypt randomFill randomFillSync randomInt randomUUIDv7 rng " +
		"scrypt scryptSync secureHeapUsed setEngine setFips sign subtle timingSafeEqual verify webcrypto"
	unmodelledHash = "copy constructor read write pipe " + unmodelledStream

	mostBytes  = 1 << 16   // of a key, or of random bytes
	mostRounds = 2_000_000 // of one pbkdf2: its iterations, for each block of the key
)

// cryptoModule is crypto: hashes, random bytes, and pbkdf2, with which people show the thread pool.
type cryptoModule struct{ *host }

func (c cryptoModule) member(name string) goja.Value {
	switch {
	case name == "createHash":
		return c.Function(name, 2, func(call goja.FunctionCall) goja.Value { return c.wrapHash(c.algorithm(call.Argument(0))()) })
	case name == "createHmac":
		return c.Function(name, 3, func(call goja.FunctionCall) goja.Value {
			return c.wrapHash(hmac.New(c.algorithm(call.Argument(0)), c.lib.Data("crypto.createHmac", call.Argument(1), nil)))
		})
	case name == "pbkdf2":
		return c.lib.Procedure(name, 6, c.pbkdf2)
	case name == "pbkdf2Sync":
		return c.Function(name, 5, func(call goja.FunctionCall) goja.Value {
			key, takes := c.deriveKey(call)
			c.Clock.Pass(takes)
			return key
		})
	case name == "randomBytes":
		return c.Function(name, 2, c.randomBytes)
	case name == "randomUUID" && c.Has("crypto.randomUUID"):
		return c.Function(name, 1, c.randomUUID)
	}
	return c.lib.Unmodelled("crypto.", unmodelledCrypto, name)
}

func (c cryptoModule) algorithm(name goja.Value) func() hash.Hash {
	switch strings.ToLower(name.String()) {
	case "md5":
		return md5.New
	case "sha1":
		return sha1.New
	case "sha256":
		return sha256.New
	case "sha384":
		return sha512.New384
	case "sha512":
		return sha512.New
	}
	c.Refuse("crypto.createHash('" + name.String() + "')")
	return nil
}

func (c cryptoModule) wrapHash(state hash.Hash) goja.Value {
	digested := false
	return c.Namespace(func(name string) goja.Value {
		if name != "update" && name != "digest" {
			return c.lib.Unmodelled("hash.", unmodelledHash, name)
		}
		return c.Function(name, 1, func(call goja.FunctionCall) goja.Value {
			if digested {
				c.Refuse("hash.digest(); hash." + name + "()")
			}
			if name == "update" {
				state.Write(c.lib.Data("hash.update", call.Argument(0), call.Argument(1)))
				return call.This
			}
			digested = true
			return c.lib.Result(state.Sum(nil), call.Argument(0))
		})
	})
}

// count reads a whole number from 1 to most, and refuses anything else.
func (c cryptoModule) count(api string, value goja.Value, most int) int {
	n := value.ToInteger()
	if !goja.IsNumber(value) || float64(n) != value.ToFloat() || n < 1 || n > int64(most) {
		c.Refuse(api + "(" + value.String() + ")")
	}
	return int(n)
}

func (c cryptoModule) pbkdf2(call goja.FunctionCall) {
	key, takes := c.deriveKey(call)
	callback, noError := c.lib.NeedCallback("callback", call.Argument(5)), goja.Undefined()
	if c.Model.Library.KeysComeWithNull {
		noError = goja.Null()
	}
	c.pool.compute(c.callback(trace.Job{Kind: trace.IO, API: "crypto.pbkdf2"}, callback, nil, noError, key), takes)
}

// deriveKey takes the arguments of pbkdf2. It also says how long a real machine needs for them.
func (c cryptoModule) deriveKey(call goja.FunctionCall) (goja.Value, clock.Span) {
	const api = "crypto.pbkdf2"
	password, salt := c.lib.Data(api, call.Argument(0), nil), c.lib.Data(api, call.Argument(1), nil)
	length, algorithm := c.count(api, call.Argument(3), mostBytes), c.algorithm(call.Argument(4))
	blocks := (length-1)/algorithm().Size() + 1
	iterations := c.count(api, call.Argument(2), mostRounds/blocks)
	key := derivedKeys.get(fmt.Appendf(nil, "%x %x %d %d %s", password, salt, iterations, length, call.Argument(4)), func() []byte {
		key, err := pbkdf2.Key(algorithm, string(password), salt, iterations, length)
		sim.Must(err)
		return key
	})
	return c.lib.NewBuffer(key), hashRounds(iterations * blocks)
}

// derivedKeys spares each replay of a program the work, which is slow on purpose.
var derivedKeys keyCache

type keyCache struct {
	mu   sync.Mutex
	keys map[[sha256.Size]byte][]byte
}

func (k *keyCache) get(arguments []byte, derive func() []byte) []byte {
	const mostKept = 64
	id := sha256.Sum256(arguments)
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.keys[id] == nil {
		if k.keys == nil || len(k.keys) == mostKept {
			k.keys = map[[sha256.Size]byte][]byte{}
		}
		k.keys[id] = derive()
	}
	return k.keys[id]
}

func (c cryptoModule) randomBytes(call goja.FunctionCall) goja.Value {
	const api = "crypto.randomBytes"
	buffer := c.lib.NewBuffer(c.random(c.count(api, call.Argument(0), mostBytes)))
	if goja.IsUndefined(call.Argument(1)) {
		return buffer
	}
	callback := c.lib.NeedCallback("callback", call.Argument(1))
	c.pool.request(c.callback(trace.Job{Kind: trace.IO, API: api}, callback, nil, goja.Null(), buffer), 1)
	return goja.Undefined()
}

// randomUUID gives one of version 4.
func (c cryptoModule) randomUUID(goja.FunctionCall) goja.Value {
	id := c.random(16)
	id[6] = id[6]&0x0f | 0x40
	id[8] = id[8]&0x3f | 0x80
	return c.VM.ToValue(fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:]))
}

func (c cryptoModule) random(count int) []byte {
	random := make([]byte, count)
	for i := range random {
		random[i] = byte(c.Random() * 256)
	}
	return random
}
