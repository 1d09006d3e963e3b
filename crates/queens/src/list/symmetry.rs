//! The eight images of a solution under rotation and reflection.

pub(super) fn first_image(columns: &[u32]) -> Vec<u32> {
    let rows = transposed(columns);
    images(columns, &rows).map(Vec::from_iter).min().expect("there are eight")
}

pub(super) fn is_first_image(columns: &[u32]) -> bool {
    let rows = transposed(columns);
    images(columns, &rows).all(|image| image.ge(columns.iter().copied()))
}

fn transposed(columns: &[u32]) -> Vec<u32> {
    let mut rows = vec![0; columns.len()];
    for (row, &column) in (0..).zip(columns) {
        rows[column as usize] = row;
    }
    rows
}

/// The solution and its transpose, each flipped top to bottom, left to right, both or neither.
fn images<'a>(
    columns: &'a [u32],
    rows: &'a [u32],
) -> impl Iterator<Item = impl Iterator<Item = u32>> {
    let last = columns.len() - 1;
    (0..8).map(move |image| {
        let source = if image & 4 == 0 { columns } else { rows };
        (0..=last).map(move |row| {
            let column = source[if image & 2 == 0 { row } else { last - row }];
            if image & 1 == 0 { column } else { last as u32 - column }
        })
    })
}
