//! A frame is a run of records, each with a header. Numbers are little-endian, as is every platform.

use crate::codes::HEADER_SIZE;
use aperi_engine::Error;
use aperi_engine::record::Tagged;

const _: () = assert!(cfg!(target_endian = "little"));

/// Appends a record to a frame.
#[inline]
pub fn write<R: Tagged>(frame: &mut Vec<u8>, record: R, tail: &[u8]) {
    let header = [R::TAG, (size_of::<R>() + tail.len()) as u32];
    frame.extend_from_slice(bytemuck::bytes_of(&header));
    frame.extend_from_slice(bytemuck::bytes_of(&record));
    frame.extend_from_slice(tail);
}

/// Takes the first record off a frame: its tag, and its bytes after the header.
#[inline]
pub fn next<'a>(frame: &mut &'a [u8]) -> Result<(u32, &'a [u8]), Error> {
    let cut_off = || Error::Frame("a record is cut off".to_owned());
    let header = frame
        .split_off(..HEADER_SIZE as usize)
        .ok_or_else(cut_off)?;
    let [tag, length]: [u32; 2] = bytemuck::pod_read_unaligned(header);
    Ok((tag, frame.split_off(..length as usize).ok_or_else(cut_off)?))
}

/// Splits a record's bytes into its fields and its tail.
#[inline]
pub fn read<R: Tagged>(bytes: &[u8]) -> Result<(R, &[u8]), Error> {
    let too_short = || Error::Frame(format!("record {} is too short", R::TAG));
    let (fields, tail) = bytes
        .split_at_checked(size_of::<R>())
        .ok_or_else(too_short)?;
    Ok((bytemuck::pod_read_unaligned(fields), tail))
}
