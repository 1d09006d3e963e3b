//! The JSON replies.
