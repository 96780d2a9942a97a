//! The hls4ml that the user has installed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::io::leftovers::Scratch;
use crate::io::tools::answer_of;

/// The interpreter that bitbeat itself runs in, if it does.
pub(crate) static OWN_PYTHON: OnceLock<PathBuf> = OnceLock::new();

/// Python imports from the folder that it runs in, so the caller gives it an empty one.
pub(super) fn python(folder: &Scratch) -> Command {
    let named = std::env::var_os("BITBEAT_PYTHON").filter(|path| !path.is_empty()).map(PathBuf::from);
    let program = named.or_else(|| OWN_PYTHON.get().cloned()).unwrap_or("python3".into());
    let is_path = program.components().count() > 1;
    let mut command = Command::new(if is_path { std::path::absolute(&program).unwrap_or(program) } else { program });
    command.current_dir(folder.path());
    command
}

/// The whole path of `folder`, if it holds the number types.
pub(crate) fn ap_types_in(folder: &Path) -> Option<PathBuf> {
    std::fs::canonicalize(folder).ok().filter(|folder| folder.join("ap_fixed.h").is_file())
}

/// The folder of the number types: a project's own, else that of the installed hls4ml.
pub(crate) fn ap_types(firmware: &Path) -> Option<PathBuf> {
    const FIND: &str = "import importlib.util as u; print(u.find_spec('hls4ml').submodule_search_locations[0])";
    ap_types_in(&firmware.join("ap_types")).or_else(|| {
        let empty = Scratch::new().ok()?;
        let output = answer_of(python(&empty).args(["-c", FIND])).ok()??;
        ap_types_in(&Path::new(String::from_utf8_lossy(&output.stdout).trim()).join("templates/vivado/ap_types"))
    })
}
