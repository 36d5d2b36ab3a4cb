//! The wire format.

pub const NULL: u8 = b'n';
pub const FALSE: u8 = b'f';
pub const TRUE: u8 = b't';
pub const INTEGER: u8 = b'i';
pub const REAL: u8 = b'r';
pub const STRING: u8 = b's';
pub const LIST: u8 = b'[';

const MORE: u8 = 0x80;

pub struct Reader<'a>(pub(crate) &'a [u8]);

fn signed(number: u64) -> i64 {
    (number >> 1) as i64 ^ -((number & 1) as i64)
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(count);
        self.0 = rest;
        taken
    }

    /// A tag, and its number if it has one.
    fn head(&mut self) -> (u8, u64) {
        let tag = self.take(1)[0];
        let (mut number, mut shift) = (0, 0);
        let mut more = !matches!(tag, NULL | FALSE | TRUE);
        while more {
            let byte = self.take(1)[0];
            number |= u64::from(byte & !MORE) << shift;
            shift += 7;
            more = byte >= MORE;
        }
        (tag, number)
    }

    pub fn boolean(&mut self) -> bool {
        self.head().0 == TRUE
    }

    pub fn integer(&mut self) -> i64 {
        signed(self.head().1)
    }

    pub fn integer_or_null(&mut self) -> Option<i64> {
        let (tag, number) = self.head();
        (tag != NULL).then(|| signed(number))
    }

    pub fn real(&mut self) -> f64 {
        match self.head() {
            (REAL, bits) => f64::from_bits(bits),
            (_, number) => signed(number) as f64,
        }
    }

    /// The number of items of the list that starts here.
    pub fn list(&mut self) -> usize {
        self.head().1 as usize
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let size = self.head().1;
        self.take(size as usize)
    }

    pub fn string(&mut self) -> String {
        String::from_utf8_lossy(self.bytes()).into_owned()
    }

    /// The names of a design class's calls, as far as the list of their arguments.
    pub fn call_names(&mut self) -> Vec<String> {
        (0..self.list()).map(|_| self.string()).collect()
    }
}

#[derive(Default)]
pub struct Writer(pub(crate) Vec<u8>);

impl Writer {
    fn head(&mut self, tag: u8, mut number: u64) {
        self.0.push(tag);
        while number >= u64::from(MORE) {
            self.0.push(number as u8 | MORE);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn null(&mut self) {
        self.0.push(NULL);
    }

    pub fn boolean(&mut self, value: bool) {
        self.0.push(if value { TRUE } else { FALSE });
    }

    pub fn integer(&mut self, value: i64) {
        self.head(INTEGER, (value << 1 ^ value >> 63) as u64);
    }

    pub fn real(&mut self, value: f64) {
        self.head(REAL, value.to_bits());
    }

    pub fn list(&mut self, count: usize) {
        self.head(LIST, count as u64);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.head(STRING, bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }
}
