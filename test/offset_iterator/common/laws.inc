constexpr int size = test::Sequence::size;

// An iterator, the index that it should stand at, and the indices that it may reach with its base inside the sequence
// and its offset representable.
template <class Kind>
struct Walker
{
  typename Kind::Iterator it;
  int index;
  int lowest;
  int highest;
};

TEST_FUNC int pick(test::Random& random, int lowest, int highest)
{
  return lowest + static_cast<int>(random.below(static_cast<unsigned>(highest - lowest) + 1));
}

// Stands at `index`, split at random into a base and an offset.
template <class Kind>
TEST_FUNC Walker<Kind> split(Kind kind, test::Random& random, int index)
{
  const bool never_negative = test::lib::is_unsigned_v<typename Kind::Offset>;
  const int base = pick(random, 0, never_negative ? index : size);
  const int offset = index - base;
  if (Kind::indirect)
    return {kind.at(base, offset), index, offset > 0 ? offset : 0, offset < 0 ? size + offset : size};
  return {kind.at(base, offset), index, never_negative ? base : 0, size};
}

template <class Kind>
TEST_FUNC void move_at_random(Walker<Kind>& walker, test::Random& random)
{
  const auto way = static_cast<test::Way>(random.below(test::ways));
  const int n = pick(random, walker.lowest, walker.highest) - walker.index;
  walker.index += n;
  const int step = !test::is_single_step(way) ? n : n > 0 ? 1 : -1;
  for (int left = n; left != 0; left -= step)
    test::move_by(walker.it, way, step);
}

using test::relations;

template <class Kind>
TEST_FUNC void walk(Kind kind)
{
  test::Random random;
  auto a = split(kind, random, 0);
  auto b = a;
  for (int step = 0; step != 500; ++step)
  {
    if (random.below(4) == 0)
      b = split(kind, random, a.index);
    else
      move_at_random(b, random);

    bool held = CHECK_EQ(a.it - b.it, a.index - b.index, kind.name, ", step ", step);
    held &= CHECK_EQ(relations(a.it, b.it), relations(a.index, b.index), kind.name, ", step ", step);
    // After a wrong move, a read could leave the sequence.
    if (!held)
      return;
    const int target = pick(random, b.lowest, b.highest);
    if (b.index != size && target != size)
      CHECK(*b.it == test::element(b.index) && b.it[target - b.index] == test::element(target), kind.name, ", step ",
            step);

    if (random.below(2) == 0)
      test::lib::swap(a, b);
  }
}

int main(int, char**)
{
  test::Sequence sequence;
  walk(TEST_KIND(sequence, int*, test::Difference));
  walk(TEST_KIND(sequence, test::Minimal, unsigned char));
  walk(TEST_KIND(sequence, test::Scaling, unsigned long long));
  walk(TEST_KIND(sequence, test::Proxy, short));
  walk(TEST_KIND(sequence, const int*, const int*));
  walk(TEST_KIND(sequence, test::Counting, test::Scaling));
  return 0;
}
