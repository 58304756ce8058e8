import torch

from foodedge_trainer.networks.token_merging import match, merge


def test_the_most_alike_tokens_merge_and_a_protected_one_never_does():
    tokens = torch.eye(6)[[0, 0, 1, 2, 3, 4, 3]][None]  # 1 is like the protected 0; 6 is like 4
    tokens[0, 3] = tokens[0, 6] + 0.1 * tokens[0, 2]
    [index] = match(tokens, 1, protected=1).tolist()
    assert sorted(set(index)) == list(range(6))
    assert index[0] == 0
    assert index[3] in (index[4], index[6])


def test_a_merged_token_is_the_mean_of_its_patches():
    torch.manual_seed(0)
    start = tokens = torch.randn(3, 21, 8)
    patches = torch.arange(21).expand(3, -1)
    for count in (7, 4):
        index = match(tokens, count, protected=2)
        tokens, patches = merge(tokens, index, patches, count), index.gather(1, patches)
    wanted = [[start[b, patches[b] == i].mean(0) for i in range(10)] for b in range(3)]
    torch.testing.assert_close(tokens, torch.stack([torch.stack(row) for row in wanted]))
