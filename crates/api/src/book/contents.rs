//! A book's puzzles: the user's are proved first, and then new ones are made.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Deserialize;
use takegaki_formats::Id;
use takegaki_render::book::{Book, Entry, Section};

use super::given::{self, Given, fingerprint, refusal};
use super::made::{Event, Observer};
use super::mix::Mix;
use super::ramp;
use super::settings::{PerPage, Settings, with_advice};
use crate::error::{Error, Status, require};
use crate::generate::repeats::{Answers, Fingerprint, Seen};
use crate::generate::series::Series;
use crate::input::{Input, Reading};
use crate::keywords::parsed;
use crate::limits::Limits;
use crate::outcome::plural;
use crate::parallel;

/// Six to a page, this is twice the thickest book that can be bound on demand.
const MOST_PUZZLES: usize = 10_000;
const USUAL_COUNT: usize = 24;
const USUAL_WORKSHEET: usize = 4;

/// The puzzles that are asked for under one heading.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct SectionRequest {
    /// Its place in a recipe.
    #[serde(skip)]
    pub place: Option<String>,
    pub title: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub per_page: Option<PerPage>,
    pub files: Vec<Input>,
    pub mix: Mix,
}

impl SectionRequest {
    pub fn inputs_mut(&mut self) -> impl Iterator<Item = &mut Input> {
        self.files.iter_mut().chain(self.mix.kind.inputs_mut().map(|(_, input)| input))
    }
}

enum Source {
    Given(Box<Given>),
    /// With its number among the new puzzles, from 1.
    New(Arc<Series>, u64),
    /// The same, for one that only widens a ramp's choice.
    Spare(Arc<Series>, u64),
}

struct Job {
    source: Source,
    /// Its place in [`Contents::sections`].
    section: usize,
    /// The run of new puzzles that it rises in score with, by the number of the first, or else 0.
    ramp: u64,
}

#[derive(Default)]
pub struct Contents {
    /// Still empty, each with its place in a recipe.
    sections: Vec<(Section, Option<String>)>,
    jobs: Vec<Job>,
    spares: Vec<Job>,
    new_puzzles: u64,
}

impl Contents {
    /// Does all that is quick and may fail.
    pub fn new(
        requests: Vec<SectionRequest>,
        settings: &Settings,
        book: &Book,
        limits: Limits,
        observer: Observer,
    ) -> Result<Self, Error> {
        let mut contents = Self::default();
        for request in requests {
            let place = request.place.clone();
            contents.add(request, settings, book, limits, observer).map_err(|it| at(&place, it))?;
        }
        given::require_no_repeats(contents.given(), settings.same_answers)?;
        Ok(contents)
    }

    fn add(
        &mut self,
        SectionRequest { place, title, per_page, files, mut mix }: SectionRequest,
        settings: &Settings,
        book: &Book,
        limits: Limits,
        observer: Observer,
    ) -> Result<(), Error> {
        let heading = title.as_deref().unwrap_or_default();
        book.check_text("section's title", heading).map_err(with_advice)?;
        let per_page = per_page.or(settings.per_page).map(|count| count.0);
        let rules = mix.kind.rules.take().or(settings.reading.rules);
        let count = match mix.count {
            Some(count) => count as usize,
            None if !files.is_empty() && mix.describes_puzzles() => {
                return Err(Error::bad_input(
                    "to add new puzzles to your own, give a count of them",
                ));
            }
            None if !files.is_empty() => 0,
            None if settings.worksheet => per_page.unwrap_or(USUAL_WORKSHEET),
            None => USUAL_COUNT,
        };
        require(count > 0 || !files.is_empty(), "the count must be at least 1")?;
        require(
            count > 0 || !mix.describes_puzzles(),
            "with a count of 0 there are no new puzzles, so leave out what describes them",
        )?;
        let too_many = format!("a book may have up to {MOST_PUZZLES} puzzles");
        let room = (MOST_PUZZLES - self.jobs.len()).checked_sub(count);
        let room = room.ok_or_else(|| Error::bad_input(&too_many))?;
        let is_split =
            title.is_none() && files.is_empty() && mix.level.len() > 1 && !settings.worksheet;
        let open = |contents: &mut Self, title| {
            let mut section = Section::new(Vec::new());
            (section.title, section.per_page) = (title, per_page);
            contents.sections.push((section, place.clone()));
        };
        if !is_split {
            open(self, title);
        }
        for given in
            given::read(&files, Reading { rules }, (room, &too_many), book, limits, observer)?
        {
            self.jobs.push(self.job(Source::Given(given.into()), 0));
        }
        mix.kind.rules = rules;
        let level = |series: &Series| series.plan.request.level;
        for group in mix.series(count)?.chunk_by(|a, b| level(a) == level(b)) {
            if is_split {
                let name = level(&group[0]).expect("the mix has levels").title();
                open(self, Some(<takegaki_words::Text>::from(name).capitalised().into()));
            }
            self.add_ramp(group);
        }
        Ok(())
    }

    fn add_ramp(&mut self, group: &[Arc<Series>]) {
        let (ramp, mut kinds) = (self.new_puzzles + 1, Vec::new());
        for series in group {
            self.new_puzzles += 1;
            self.jobs.push(self.job(Source::New(Arc::clone(series), self.new_puzzles), ramp));
            kind_of(&mut kinds, series);
        }
        for series in kinds {
            let count = group.iter().filter(|other| Arc::ptr_eq(other, series)).count();
            for _ in 0..ramp::spares(&series.plan, count, group.len()) {
                let number = (MOST_PUZZLES + 1 + self.spares.len()) as u64;
                self.spares.push(self.job(Source::Spare(Arc::clone(series), number), ramp));
            }
        }
    }

    fn job(&self, source: Source, ramp: u64) -> Job {
        Job { source, section: self.sections.len() - 1, ramp }
    }

    fn given(&self) -> impl Iterator<Item = &Given> {
        self.jobs.iter().filter_map(|job| match &job.source {
            Source::Given(given) => Some(&**given),
            _ => None,
        })
    }

    pub fn has_new_puzzles(&self) -> bool {
        self.new_puzzles > 0
    }

    /// For each puzzle of the book, the `id` that its input gave it.
    pub fn ids(&self) -> Vec<Option<Id>> {
        let id = |job: &Job| match &job.source {
            Source::Given(given) => given.document.id.clone(),
            _ => None,
        };
        self.jobs.iter().map(id).collect()
    }

    /// Makes and grades the puzzles on all cores. Repeats are replaced in the book's order, so the
    /// result does not depend on which thread finishes first.
    pub fn into_sections(
        self,
        seed: u64,
        limits: Limits,
        observer: Observer,
    ) -> Result<Vec<Section>, Error> {
        let mut seen = Seen::default();
        self.given().for_each(|given| seen.insert(given.fingerprint, &mut Answers::Any));
        let Self { mut sections, mut jobs, spares, .. } = self;
        let count = jobs.len();
        jobs.extend(spares);
        let make_new = |series: &Series, number, limits: Limits| {
            let stop = &limits.start_clock();
            let made = series.clone().make(seed, number, stop)?;
            let fingerprint = fingerprint(&made.puzzle, &made.solution);
            Ok((Entry::new(made.puzzle, stop).map_err(refusal)?, fingerprint))
        };
        let make = |_: &mut (), place: usize, limits: Limits| match &jobs[place].source {
            Source::Given(given) => Ok((given.entry(&limits.start_clock())?, given.fingerprint)),
            Source::New(series, number) | Source::Spare(series, number) => {
                make_new(series, *number, limits)
            }
        };
        // For each series, by its address: how many puzzles it gave, and whether answers may repeat.
        let (mut states, mut entries) = (HashMap::new(), Vec::new());
        let take = |made: Result<(Entry, Fingerprint), Error>| {
            let job = &jobs[entries.len()];
            let entry = match &job.source {
                Source::Given(_) => made.map(|made| Some(made.0)),
                Source::Spare(series, _) => match made {
                    Ok((entry, it)) => {
                        Ok(seen.insert_if_new(it, series.answers()).then_some(entry))
                    }
                    Err(error) if error.status == Status::No => Ok(None),
                    Err(error) => Err(error),
                },
                Source::New(series, number) => {
                    let state = states.entry(Arc::as_ptr(series).addr());
                    let (found, answers) = state.or_insert((0, series.answers()));
                    let retry = |attempt| make_new(series, attempt, limits);
                    let new = seen.first_new(*number, answers, made, retry);
                    new.and_then(|new| new.ok_or_else(|| exhausted(*found)))
                        .inspect(|_| *found += 1)
                        .map(Some)
                }
            };
            entries.push(entry.map_err(|error| at(&sections[job.section].1, error))?);
            observer(Event::Puzzles(entries.len() * count / jobs.len(), count));
            Ok::<_, Error>(())
        };
        observer(Event::Puzzles(0, count));
        parallel::map(limits, 0..jobs.len(), MOST_PUZZLES, || (), make, take)?;
        let mut ramps = BTreeMap::<_, Vec<_>>::new();
        for (job, entry) in jobs.iter().zip(entries) {
            ramps.entry((job.section, job.ramp)).or_default().push((&job.source, entry));
        }
        for ((section, _), made) in ramps {
            sections[section].0.entries.extend(in_order(made));
        }
        Ok(sections.into_iter().map(|(section, _)| section).collect())
    }
}

/// The user's puzzles as they came, or new ones as they rise.
fn in_order(made: Vec<(&Source, Option<Entry>)>) -> Vec<Entry> {
    let (mut given, mut kinds, mut places, mut pools) = (vec![], vec![], vec![], vec![]);
    for (source, entry) in made {
        let (Source::New(series, _) | Source::Spare(series, _)) = source else {
            given.extend(entry);
            continue;
        };
        let kind = kind_of(&mut kinds, series);
        pools.resize(kinds.len(), Vec::new());
        pools[kind].extend(entry);
        places.extend(matches!(source, Source::New(..)).then_some(kind));
    }
    if places.is_empty() { given } else { ramp::choose(&places, pools) }
}

/// The place of a series in a list, which gains it if it is new.
fn kind_of<'a>(kinds: &mut Vec<&'a Arc<Series>>, series: &'a Arc<Series>) -> usize {
    kinds.iter().position(|known| Arc::ptr_eq(known, series)).unwrap_or_else(|| {
        kinds.push(series);
        kinds.len() - 1
    })
}

fn at(place: &Option<String>, error: Error) -> Error {
    place.iter().fold(error, Error::at)
}

fn exhausted(found: usize) -> Error {
    Error::unmet(format!(
        "found only {} of this kind, not counting turned or mirrored ones; ask for fewer, or for \
         a larger board",
        plural(found, "different puzzle")
    ))
}
