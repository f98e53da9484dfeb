//! A step number of any size, kept as decimal digits so that writing it is a copy.

use num_bigint::BigUint;

#[derive(Clone)]
pub(super) struct Counter(Vec<u8>);

impl Counter {
    pub fn new(value: &BigUint) -> Counter {
        Counter(value.to_string().into_bytes())
    }

    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    #[inline]
    pub fn add_one(&mut self) {
        match self.0.last_mut() {
            Some(digit @ ..b'9') => *digit += 1,
            _ => self.add(1),
        }
    }

    pub fn add(&mut self, amount: usize) {
        let mut carry = amount;
        for digit in self.0.iter_mut().rev() {
            if carry == 0 {
                return;
            }
            carry += usize::from(*digit - b'0');
            *digit = b'0' + (carry % 10) as u8;
            carry /= 10;
        }
        if carry > 0 {
            self.0.splice(..0, carry.to_string().into_bytes());
        }
    }
}
