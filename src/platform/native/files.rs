//! Storage as one file for each key, in the user's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::platform::{MOST_FILE_BYTES, Storage, Unavailable};
use crate::text::{Text, text};

pub struct DeviceStorage {
    folder: Option<PathBuf>,
}

fn chosen_folder() -> Option<PathBuf> {
    std::env::var_os("SIDESHOW_DATA").filter(|path| !path.is_empty()).map(PathBuf::from)
}

impl Default for DeviceStorage {
    fn default() -> Self {
        Self { folder: chosen_folder().or_else(|| Some(dirs::data_dir()?.join("sideshow"))) }
    }
}

impl DeviceStorage {
    fn path(&self, key: &str) -> Result<PathBuf, Unavailable> {
        Ok(self.folder.as_ref().ok_or(Unavailable)?.join(format!("{key}.json")))
    }
}

impl Storage for DeviceStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        match fs::read(self.path(key)?) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(_) => Err(Unavailable),
        }
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), Unavailable> {
        replace(self.path(key)?, value).map_err(|_| Unavailable)
    }

    fn remove(&mut self, key: &str) {
        // A file that will not go does no harm.
        let _ = self.path(key).map(fs::remove_file);
    }
}

/// The player's downloads, or the folder of their saves if `SIDESHOW_DATA` says where that is.
fn exports_folder() -> PathBuf {
    chosen_folder().or_else(dirs::download_dir).or_else(dirs::home_dir).unwrap_or_default()
}

/// Writes a new file there.
pub fn export(name: &str, contents: &[u8]) -> io::Result<PathBuf> {
    export_into(&exports_folder(), name, contents)
}

/// The newest exported save there, or why there is none. A window has no dialog to choose a file with.
pub fn latest_export() -> Result<Vec<u8>, Text> {
    latest_export_in(&exports_folder())
}

fn latest_export_in(folder: &Path) -> Result<Vec<u8>, Text> {
    let is_export = |name: &str| name.starts_with("sideshow-save") && name.ends_with(".json");
    let exports = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| is_export(&entry.file_name().to_string_lossy()));
    let newest = exports.max_by_key(|entry| entry.metadata().and_then(|file| file.modified()).ok());
    let path = newest.ok_or_else(|| text!(native::no_export, folder = folder.display().to_string()))?.path();
    let mut bytes = Vec::new();
    let read =
        File::open(&path).and_then(|file| file.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| {
        text!(native::not_read, path = path.display().to_string(), error = error.to_string())
    })
}

fn export_into(folder: &Path, name: &str, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..1000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = std::iter::once(name.to_owned()).chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(contents.as_ref())?;
    Ok(path)
}

/// Writes beside the file and then renames, so that a crash leaves the old save or the new one.
fn replace(path: PathBuf, value: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = path.with_extension(format!("{}.tmp", std::process::id()));
    let mut file = File::create(&draft)?;
    file.write_all(value)?;
    file.sync_all()?;
    fs::rename(draft, path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_replaced_whole_and_leaves_no_draft_behind() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("not/made/yet");
        let mut storage = DeviceStorage { folder: Some(folder.clone()) };
        assert_eq!(storage.read("sideshow.a"), Ok(None));
        storage.write("sideshow.a", b"a long first value").unwrap();
        storage.write("sideshow.a", b"short").unwrap();
        assert_eq!(storage.read("sideshow.a"), Ok(Some(b"short".to_vec())));
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }

    #[test]
    fn an_export_never_replaces_an_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["first", "second"].map(|text| export_into(folder.path(), "round.csv", text).unwrap());
        assert!(latest_export_in(folder.path()).unwrap_err().starts_with("Put a sideshow-save file in"));
        export_into(folder.path(), "sideshow-save-1.json", "{}").unwrap();
        assert_eq!(latest_export_in(folder.path()), Ok(b"{}".to_vec()));
        assert!(paths[1].ends_with("round-2.csv"));
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["first", "second"]);
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_reported() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut storage = DeviceStorage { folder: Some(file.path().join("below-a-file")) };
        assert_eq!(storage.write("sideshow.a", b"{}"), Err(Unavailable));
    }
}
