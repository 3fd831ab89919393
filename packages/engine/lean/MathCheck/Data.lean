import MathCheck.Value

/-!
# Reading data

The text is like JSON with no white space: `[3,-7/2,true,[]]`. The reader keeps its own stack, so
no nesting is too deep for it.
-/

namespace MathCheck.Data

/-- The byte at `i`, or 0 past the end. -/
@[inline] private def peek (text : ByteArray) (i : Nat) : UInt8 :=
  if h : i < text.size then text[i] else 0

@[inline] private def isAt (text : ByteArray) (i : Nat) (c : Char) : Bool :=
  peek text i == c.toUInt8

private def spells (text : @& ByteArray) (i : Nat) : @& List Char → Bool
  | [] => true
  | c :: rest => isAt text i c && spells text (i + 1) rest

/-- Where the run of digits from `i` ends. -/
private def digitsEnd (text : @& ByteArray) (i : Nat) : Nat :=
  if h : i < text.size then
    if text[i] - '0'.toUInt8 < 10 then digitsEnd text (i + 1) else i
  else i

private def shortNumber (text : @& ByteArray) (i : Nat) (total : UInt64) : (length : Nat) → UInt64
  | 0 => total
  | length + 1 =>
    shortNumber text (i + 1) (10 * total + (peek text i - '0'.toUInt8).toUInt64) length

/-- The number that `length` digits spell. Halving keeps a long one from taking quadratic time. -/
private def number (text : @& ByteArray) (i length : Nat) : Nat :=
  if length ≤ 18 then (shortNumber text i 0 length).toNat
  else
    let low := length / 2
    number text i (length - low) * 10 ^ low + number text (i + (length - low)) low
termination_by length

/-- What may come next. -/
private inductive Expect where
  | value | valueOrClose | commaOrClose

/-- `items` is the innermost open list and `outer` the lists around it. Each turn takes a byte. -/
private def read (text : @& ByteArray) (i : Nat) (expect : Expect) (items : Array Value)
    (outer : List (Array Value)) : (turns : Nat) → Option (Array Value)
  | 0 => none
  | turns + 1 =>
    if isAt text i ']' then
      if expect matches .value then none
      else match outer with
        | [] => if i + 1 = text.size then some items else none
        | parent :: outer => read text (i + 1) .commaOrClose (parent.push (.list items)) outer turns
    else if expect matches .commaOrClose then
      if isAt text i ',' then read text (i + 1) .value items outer turns else none
    else if isAt text i '[' then
      read text (i + 1) .valueOrClose (.emptyWithCapacity 4) (items :: outer) turns
    else
      let negative := isAt text i '-'
      let start := if negative then i + 1 else i
      let stop := digitsEnd text start
      if start < stop then
        let size : Int := number text start (stop - start)
        let n := if negative then -size else size
        if isAt text stop '/' then
          let last := digitsEnd text (stop + 1)
          let denominator := number text (stop + 1) (last - (stop + 1))
          if denominator = 0 then none
          else read text last .commaOrClose (items.push (.ofRat (mkRat n denominator))) outer turns
        else read text stop .commaOrClose (items.push (.int n)) outer turns
      else if spells text i "true".toList then
        read text (i + 4) .commaOrClose (items.push (.bool true)) outer turns
      else if spells text i "false".toList then
        read text (i + 5) .commaOrClose (items.push (.bool false)) outer turns
      else none

/-- The items of the one list that the whole text spells. -/
def readList (text : String) : Option (Array Value) :=
  let bytes := text.toUTF8
  if isAt bytes 0 '[' then read bytes 1 .valueOrClose #[] [] bytes.size else none

end MathCheck.Data
