/** A function to write. Its tests are never shown to a model, and check only what `does` says. */
export interface FunctionTask {
  name: string;
  parameters: string;
  does: string;
  tests: [inputs: unknown[], output: unknown][];
}

// biome-ignore format: one test to a line
export const functionTasks: FunctionTask[] = [
  {
    name: "squeeze",
    parameters: "text",
    does: 'replaces each run of two or more equal characters with the character and the length of the run, and leaves single characters alone. For example, "aaabcc" gives "a3bc2".',
    tests: [
      [["aaabcc"], "a3bc2"],
      [[""], ""],
      [["abab"], "abab"],
      [["xxyxx"], "x2yx2"],
      [["zzzzzzzzzzzzq"], "z12q"],
    ],
  },
  {
    name: "secondLargest",
    parameters: "numbers",
    does: "returns the second largest distinct value in an array of numbers, or null if there are fewer than two distinct values.",
    tests: [
      [[[3, 10, 9]], 9],
      [[[5, 5, 4]], 4],
      [[[7, 7]], null],
      [[[]], null],
      [[[-1, -3, -2]], -2],
      [[[0, 1]], 0],
    ],
  },
  {
    name: "ordinal",
    parameters: "n",
    does: 'returns a positive integer with its English ordinal suffix, such as "1st", "12th" or "23rd".',
    tests: [
      [[1], "1st"],
      [[4], "4th"],
      [[11], "11th"],
      [[22], "22nd"],
      [[103], "103rd"],
      [[113], "113th"],
    ],
  },
  {
    name: "toSeconds",
    parameters: "text",
    does: 'converts a duration such as "1h30m15s", "45m" or "2h5s" to a number of seconds. Each of the three parts is optional.',
    tests: [
      [["1h30m15s"], 5415],
      [["45m"], 2700],
      [["2h5s"], 7205],
      [["90s"], 90],
      [["12h"], 43_200],
    ],
  },
  {
    name: "rotateRight",
    parameters: "items, steps",
    does: "returns a new array with the items rotated to the right by that many steps. The steps may exceed the length, a negative number rotates to the left, and the array may be empty.",
    tests: [
      [[[1, 2, 3, 4], 1], [4, 1, 2, 3]],
      [[[1, 2, 3], 0], [1, 2, 3]],
      [[[1, 2, 3], 5], [2, 3, 1]],
      [[[1, 2, 3, 4], -1], [2, 3, 4, 1]],
      [[[], 2], []],
    ],
  },
  {
    name: "compareVersions",
    parameters: "a, b",
    does: 'compares two versions such as "1.10.2" and "1.9" part by part as numbers, and returns -1 if a is older, 1 if a is newer and 0 if they are equal. A missing part counts as zero.',
    tests: [
      [["1.10.2", "1.9"], 1],
      [["1.2", "1.2.0"], 0],
      [["1.2", "1.2.1"], -1],
      [["2.0.0.1", "2"], 1],
      [["0.9", "3.0"], -1],
    ],
  },
  {
    name: "isBalanced",
    parameters: "text",
    does: "returns true if the round, square and curly brackets in the text are all closed and properly nested, and false otherwise. Other characters are ignored.",
    tests: [
      [["f(a[0], {b})"], true],
      [["([)]"], false],
      [["(("], false],
      [["a)"], false],
      [[""], true],
    ],
  },
  {
    name: "pageRanges",
    parameters: "pages",
    does: 'turns a sorted array of distinct page numbers into a string in which consecutive pages are joined as ranges. For example, [1, 2, 3, 5, 7, 8] gives "1-3,5,7-8". An empty array gives "".',
    tests: [
      [[[1, 2, 3, 5, 7, 8]], "1-3,5,7-8"],
      [[[]], ""],
      [[[4]], "4"],
      [[[9, 10, 11, 20]], "9-11,20"],
      [[[2, 4, 6]], "2,4,6"],
    ],
  },
  {
    name: "splitBill",
    parameters: "cents, people",
    does: "divides a whole number of cents among that many people as evenly as possible, and returns their shares as an array of integers that add up to the total, with the larger shares first.",
    tests: [
      [[100, 3], [34, 33, 33]],
      [[11, 4], [3, 3, 3, 2]],
      [[2, 3], [1, 1, 0]],
      [[8, 2], [4, 4]],
      [[7, 1], [7]],
    ],
  },
  {
    name: "addMinutes",
    parameters: "time, minutes",
    does: 'adds a whole number of minutes, which may be negative, to a 24-hour time such as "09:05", and returns the new time in the same format. It wraps around midnight in both directions.',
    tests: [
      [["09:05", 10], "09:15"],
      [["23:50", 15], "00:05"],
      [["00:10", -20], "23:50"],
      [["12:00", 3000], "14:00"],
      [["01:00", -1501], "23:59"],
    ],
  },
  {
    name: "commonestWord",
    parameters: "text",
    does: "returns the most frequent word of a text, in lower case. Words are runs of the letters a to z, and case is ignored. A tie goes to the word that is first in the alphabet. With no words it returns null.",
    tests: [
      [["The cat saw the dog."], "the"],
      [["pear apple pear apple"], "apple"],
      [["Go, go! Stop."], "go"],
      [["zebra ant"], "ant"],
      [["?!"], null],
    ],
  },
  {
    name: "columnName",
    parameters: "n",
    does: 'returns the name of the nth column of a spreadsheet: 1 gives "A", 26 gives "Z" and 27 gives "AA".',
    tests: [
      [[1], "A"],
      [[26], "Z"],
      [[27], "AA"],
      [[52], "AZ"],
      [[702], "ZZ"],
      [[703], "AAA"],
    ],
  },
  {
    name: "initials",
    parameters: "name",
    does: 'returns the first letter of each word of a name in upper case, each followed by a full stop. Words are separated by one or more spaces. For example, "red oak lane" gives "R.O.L.".',
    tests: [
      [["red oak lane"], "R.O.L."],
      [["Mill"], "M."],
      [["old   Bridge"], "O.B."],
      [["a b c d"], "A.B.C.D."],
    ],
  },
  {
    name: "runningTotals",
    parameters: "numbers",
    does: "returns a new array in which each item is the sum of the numbers up to and including that place.",
    tests: [
      [[[1, 2, 3]], [1, 3, 6]],
      [[[]], []],
      [[[5]], [5]],
      [[[4, -4, 0, 2]], [4, 0, 0, 2]],
    ],
  },
  {
    name: "median",
    parameters: "numbers",
    does: "returns the median of an unsorted array of numbers, which is the mean of the middle two if their count is even, or null if the array is empty.",
    tests: [
      [[[3, 1, 2]], 2],
      [[[10, 9, 100, 2]], 9.5],
      [[[]], null],
      [[[-5]], -5],
      [[[20, 3, 100]], 20],
    ],
  },
  {
    name: "toSnakeCase",
    parameters: "name",
    does: 'converts a name in camel case or Pascal case, in which each capital letter starts a word, to lower-case words joined by underscores. For example, "orderLineId" gives "order_line_id".',
    tests: [
      [["orderLineId"], "order_line_id"],
      [["total"], "total"],
      [["UserName"], "user_name"],
      [["aB"], "a_b"],
    ],
  },
  {
    name: "longestRise",
    parameters: "numbers",
    does: "returns the length of the longest run of neighbouring numbers in an array in which each is greater than the one before. An empty array gives 0.",
    tests: [
      [[[1, 2, 3, 1, 2]], 3],
      [[[]], 0],
      [[[4, 4, 4]], 1],
      [[[9, 1, 2, 5, 8]], 4],
      [[[1, 5, 2, 6, 3, 7]], 2],
    ],
  },
  {
    name: "maskDigits",
    parameters: "text",
    does: 'replaces every digit of a text except the last four digits with "*", and leaves all other characters alone.',
    tests: [
      [["12345678"], "****5678"],
      [["1234-5678-90"], "****-**78-90"],
      [["123"], "123"],
      [["no 55512 ok"], "no *5512 ok"],
    ],
  },
  {
    name: "daysInMonth",
    parameters: "year, month",
    does: "returns the number of days in a month of the Gregorian calendar, where January is 1.",
    tests: [
      [[2023, 1], 31],
      [[2024, 2], 29],
      [[1900, 2], 28],
      [[2000, 2], 29],
      [[2023, 11], 30],
      [[2023, 12], 31],
    ],
  },
  {
    name: "interleave",
    parameters: "a, b",
    does: "returns a new array that takes items from two arrays in turn, starting with a. When one runs out, the rest of the other follows.",
    tests: [
      [[[1, 3], [2, 4]], [1, 2, 3, 4]],
      [[[1], [2, 3, 4]], [1, 2, 3, 4]],
      [[[0, 5, 6], [0]], [0, 0, 5, 6]],
      [[[], []], []],
    ],
  },
];
