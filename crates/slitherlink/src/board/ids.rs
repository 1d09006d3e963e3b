//! Typed indices, so that a face cannot be passed where an edge belongs.

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl $name {
            /// The one with this number, counting from 0.
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(index as u32)
            }

            /// Its number, counting from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

index_type! {
    /// A dot of a board, where edges meet.
    DotId
}
index_type! {
    /// An edge of a board, which joins two dots.
    EdgeId
}
index_type! {
    /// A face of a board. The faces that can hold a clue come first, then the outside, then holes.
    FaceId
}
